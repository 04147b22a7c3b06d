pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// One piece of a builder row: a word, a choice, a number or a text.
Row {
    id: piece

    required property Builder builder
    property string complaint
    required property string help
    required property int index
    required property int kind
    required property string label
    required property string pointer
    required property real room
    required property int row

    spacing: 6
    visible: label !== "" || kind !== Builder.Words

    When {
        holds: piece.kind === Builder.Words

        Words {
            height: 26
            text: piece.label
            verticalAlignment: Text.AlignVCenter
        }
    }
    When {
        holds: piece.kind === Builder.Who || piece.kind === Builder.Pick

        Chooser {
            id: chooser

            accented: piece.kind === Builder.Who
            objectName: `piece ${piece.pointer} ${piece.row} ${piece.index}`
            text: piece.label
            tip: piece.label === "" ? qsTr("When, and how urgently") : piece.help

            onClicked: piece.builder.offer(piece.row, piece.index, chooser)
        }
    }
    When {
        holds: piece.kind >= Builder.Number

        LiveField {
            isSpelt: piece.kind === Builder.Text
            objectName: `piece ${piece.pointer} ${piece.row} ${piece.index}`
            stored: piece.label
            width: piece.kind === Builder.Text ? Math.min(Math.max(contentWidth + 20, 200), piece.room - 40) : Math.max(contentWidth + 18, 50)
            Accessible.name: qsTr("Value")

            onBegan: piece.builder.beginPiece(piece.row)
            onFinished: text => piece.builder.finishPiece(piece.row, piece.index, text)
            onShown: piece.complaint = ""
            onTyped: text => piece.complaint = piece.builder.typePiece(piece.row, piece.index, text)
        }
    }
    When {
        holds: piece.complaint !== ""

        Words {
            color: Theme.error
            height: 26
            objectName: "complaint"
            text: piece.complaint
            verticalAlignment: Text.AlignVCenter
        }
    }
    When {
        holds: piece.kind === Builder.Bounded

        Dial {
            stored: piece.label
            width: 76
            Accessible.name: qsTr("Value")

            onTurned: text => piece.builder.typePiece(piece.row, piece.index, text)
        }
    }
}
