pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// What fills each socket of the verb that an option, a step or a past event names.
Column {
    id: sockets

    property alias pointer: fillings.pointer
    required property string tip

    spacing: 6
    width: parent?.width ?? 0

    Places {
        id: fillings

        which: Places.Fillings
    }
    Repeater {
        model: fillings.rows

        Item {
            id: filling

            required property string label
            required property string note
            required property string pointer
            readonly property bool searched: note !== ""

            height: row.height
            width: sockets.width

            FieldPresenter {
                id: field

                pointer: filling.pointer
            }
            Labelled {
                id: row

                label: qsTr("Its %1").arg(filling.label)
                tip: sockets.tip
                width: sockets.width - 28

                When {
                    holds: !filling.searched

                    ScriptRows {
                        kind: Builder.Value
                        pointer: filling.pointer
                        width: row.room
                    }
                }
                When {
                    holds: filling.searched

                    SearchRows {
                        pointer: filling.pointer
                    }
                }
            }
            PushButton {
                anchors.right: parent.right
                glyph: filling.searched ? "x" : "search"
                height: 26
                iconOnly: true
                objectName: "search " + filling.pointer
                text: filling.searched ? qsTr("Name one instead of searching") : qsTr("Search for the best instead")

                onClicked: field.setGiven(!filling.searched)
            }
        }
    }
}
