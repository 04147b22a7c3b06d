import QtQuick
import Dramaturg
import Dramaturg.App

// A word of a verb's sentence, or a chip.
Pressable {
    id: piece

    required property bool isChip
    property bool open: false
    required property string socket
    required property bool spaced
    required property string type
    required property string words

    focusPolicy: socket === "" ? Qt.NoFocus : Qt.TabFocus
    height: 40
    objectName: (isChip ? "chip " : "word ") + words
    rightPadding: spaced ? 8 : 1
    text: words
    tip: socket !== "" ? qsTr("A socket: it is filled in each event. Click to change it.") : words === "subject" && isChip ? qsTr("The actor who does it") : ""
    verticalPadding: 2

    background: Item {}
    contentItem: Rectangle {
        border.color: Theme.accent
        border.width: piece.open || piece.visualFocus ? 2 : 0
        color: piece.isChip ? Theme.accentSoft : "transparent"
        implicitWidth: row.implicitWidth + (piece.isChip ? 20 : 0)
        radius: 8

        Row {
            id: row

            anchors.centerIn: parent
            spacing: 6

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.accent
                name: "person-fill"
                visible: piece.type === "actor"
            }
            Words {
                anchors.verticalCenter: parent.verticalCenter
                color: piece.isChip ? Theme.accent : Theme.text
                font: piece.isChip ? Theme.title : Theme.sentence
                text: piece.words
            }
            Words {
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.textMuted
                font: Theme.caption
                text: piece.type
                visible: text !== ""
            }
            Icon {
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.textMuted
                name: "chevron-down"
                visible: piece.socket !== ""
                width: 10
            }
        }
    }
}
