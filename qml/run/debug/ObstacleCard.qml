import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// One thing that stood in the way.
Rectangle {
    id: card

    required property int index
    required property bool isAnswer
    required property string kind
    // Negative if it belongs to none.
    property int minute: -1
    required property string pointer
    required property string test
    required property string when
    required property string words

    signal visited

    border.color: isAnswer ? Theme.accent : Theme.line
    color: isAnswer ? Theme.accentSoft : Theme.raised
    height: column.height + 14
    objectName: "obstacle"
    radius: 6
    Accessible.name: `${kind} ${when} ${words}`
    Accessible.role: Accessible.ListItem

    ColumnLayout {
        id: column

        spacing: 4
        width: card.width - 20
        x: 10
        y: 9

        RowLayout {
            Words {
                color: card.isAnswer ? Theme.accent : Theme.textSecondary
                font: Theme.captionTitle
                text: card.kind
            }
            Words {
                Layout.fillWidth: true
                color: Theme.textMuted
                font: Theme.caption
                horizontalAlignment: Text.AlignRight
                text: card.when
            }
        }
        Words {
            Layout.fillWidth: true
            color: Theme.text
            lineHeight: 1.1
            text: card.words
            wraps: true
        }
        Words {
            Layout.fillWidth: true
            font: Theme.script
            maximumLineCount: 12
            text: card.test
            visible: text !== ""
            wraps: true
        }
        Row {
            Layout.leftMargin: -4
            spacing: 8

            LinkButton {
                glyph: "bullseye"
                objectName: "goToObstacle"
                text: qsTr("Go to minute %1").arg(card.minute.toString())
                visible: card.minute >= 0

                onClicked: card.visited()
            }
            LinkButton {
                glyph: "pencil-square"
                objectName: "editObstacle"
                text: qsTr("Edit")
                visible: card.pointer.startsWith("/verbs") || card.pointer.startsWith("/roles")

                onClicked: Navigation.go(card.pointer)
            }
        }
    }
}
