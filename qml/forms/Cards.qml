pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// A list of parts, each a card with a plain form.
Column {
    id: cards

    required property string addText
    required property list<string> keys
    property alias pointer: list.pointer

    spacing: 8
    width: parent?.width ?? 0

    PartList {
        id: list
    }
    Repeater {
        model: list.places

        Card {
            id: card

            required property int index

            pointer: cards.pointer + "/" + index

            Form {
                keys: cards.keys
                pointer: card.pointer
            }
        }
    }
    LinkButton {
        objectName: "add " + cards.pointer
        text: cards.addText

        onClicked: Commands.add(cards.pointer)
    }
}
