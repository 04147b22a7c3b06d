import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

T.ToolTip {
    id: tip

    closePolicy: T.Popup.NoAutoClose
    delay: 500
    enabled: false
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    implicitWidth: Math.min(implicitContentWidth + leftPadding + rightPadding, 340)
    margins: 6
    padding: 7
    x: parent ? Math.round((parent.width - width) / 2) : 0
    y: parent ? parent.height + 6 : 0

    background: Rectangle {
        border.color: Theme.frame
        color: Theme.raised
        radius: 6
    }
    contentItem: Words {
        color: Theme.text
        elide: Text.ElideNone
        text: tip.text
        wraps: true
    }
}
