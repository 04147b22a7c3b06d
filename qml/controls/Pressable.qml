import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

// What every button and clickable row has: a hover fill, a focus ring, a tip and the keys that press it.
T.AbstractButton {
    id: control

    property color fill: "transparent"
    property color outline: "transparent"
    property string tip

    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    Accessible.description: tip
    Accessible.name: text
    Accessible.role: Accessible.Button

    background: Rectangle {
        border.color: control.outline
        border.width: control.outline.a > 0 ? 1 : 0
        color: control.fill
        radius: 6

        Rectangle {
            anchors.fill: parent
            color: Theme.text
            opacity: control.down ? 0.14 : 0.07
            radius: 6
            visible: control.enabled && control.hovered
        }
        FocusRing {
            anchors.margins: Qt.colorEqual(control.fill, Theme.accent) ? -4 : -1
            visible: control.visualFocus
        }
    }

    Keys.onEnterPressed: control.clicked()
    Keys.onReturnPressed: control.clicked()
    // Space is also Play, which gives way to a button that has the focus.
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space

    Hint {
        asked: control.visualFocus && control.tip === control.text
        text: control.down ? "" : control.tip
    }
}
