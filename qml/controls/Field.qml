import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

T.TextField {
    id: field

    property color fill: Theme.raised
    property string glyph
    property bool outlined: true

    color: Theme.text
    font: Theme.row
    hoverEnabled: true
    implicitHeight: 26
    implicitWidth: 140
    leftPadding: glyph === "" ? 8 : 26
    rightPadding: 8
    selectByMouse: true
    selectedTextColor: Theme.textOnAccent
    selectionColor: Theme.accent
    verticalAlignment: TextInput.AlignVCenter

    background: Rectangle {
        border.color: field.activeFocus ? Theme.accent : field.outlined ? Theme.line : field.fill
        color: field.fill
        radius: 6

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.textMuted
            name: field.glyph
            width: 12
            x: 8
        }
        Words {
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.textMuted
            text: field.placeholderText
            visible: field.text === ""
            width: parent.width - x - 4
            x: field.leftPadding
        }
    }
}
