pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The verbs that Fate performs when the director wants them.
Column {
    id: list

    spacing: 6
    width: parent?.width ?? 0

    PartList {
        id: moves

        pointer: "/moves"
    }
    Repeater {
        model: moves.places

        Item {
            id: move

            required property int index
            readonly property string pointer: "/moves/" + index

            height: rows.height + 6
            width: list.width

            Column {
                id: rows

                spacing: 6
                width: move.width - 32

                FormRow {
                    pointer: move.pointer + "/verb"
                }
                FormRow {
                    pointer: move.pointer + "/cost"
                }
            }
            ActionsButton {
                anchors.right: parent.right
                pointer: move.pointer
            }
        }
    }
    LinkButton {
        objectName: "add /moves"
        text: qsTr("Move")

        onClicked: moves.add()
    }
}
