import QtQuick
import QtQuick.Templates as T
import Dramaturg.App

T.SplitView {
    id: split

    handle: Rectangle {
        id: handle

        color: T.SplitHandle.hovered || T.SplitHandle.pressed ? Theme.accent : Theme.line
        implicitHeight: 1
        implicitWidth: 1

        // The line is thinner than a hand is steady.
        containmentMask: Item {
            height: handle.height + 6
            width: handle.width + 6
            x: -3
            y: -3
        }
    }
}
