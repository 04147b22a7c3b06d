import QtQuick
import Dramaturg
import Dramaturg.App

Pressable {
    id: button

    property string glyph
    // Shows only the icon; the text is then the button's name for a screen reader.
    property bool iconOnly: false
    property bool outlined: false
    property bool primary: false
    property color ink: primary ? Theme.textOnAccent : iconOnly ? Theme.textSecondary : Theme.text

    fill: primary ? Theme.accent : "transparent"
    font: Theme.control
    horizontalPadding: iconOnly ? 7 : outlined || primary ? 11 : 8
    implicitHeight: 28
    opacity: enabled ? 1 : 0.4
    outline: outlined ? Theme.frame : "transparent"
    tip: iconOnly ? text : ""

    contentItem: Item {
        implicitWidth: content.implicitWidth

        Row {
            id: content

            anchors.centerIn: parent
            spacing: 6

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                color: button.ink
                name: button.glyph
                visible: button.glyph !== ""
            }
            Words {
                anchors.verticalCenter: parent.verticalCenter
                color: button.ink
                font: button.font
                text: button.text
                visible: !button.iconOnly
            }
        }
    }
}
