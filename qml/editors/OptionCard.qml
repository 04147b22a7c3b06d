pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// One thing that a reactor may plan.
Card {
    id: option

    titled: false

    Places {
        id: fillings

        pointer: option.pointer
        which: Places.Fillings
    }
    FormRow {
        label: qsTr("Option")
        placeholder: qsTr("do nothing")
        pointer: option.pointer + "/verb"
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
            width: option.room

            Spot {
                id: spot

                pointer: filling.pointer
            }
            Labelled {
                id: row

                label: qsTr("Its %1").arg(filling.label)
                tip: qsTr("What fills this socket of the planned verb. Here “subject” is whoever did the event being reacted to.")
                width: option.room - 28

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

                    Form {
                        keys: ["from", "prefer"]
                        pointer: filling.pointer
                    }
                }
            }
            PushButton {
                anchors.right: parent.right
                glyph: filling.searched ? "x" : "search"
                height: 26
                iconOnly: true
                text: filling.searched ? qsTr("Name one instead of searching") : qsTr("Search for the best instead")

                onClicked: spot.setGiven(!filling.searched)
            }
        }
    }
    LabelledScript {
        kind: Builder.Value
        label: qsTr("Inclination")
        placeholder: "0"
        pointer: option.pointer + "/inclination"
        tip: qsTr("How much the reactor wants it. The highest wins, even if it is 0 or below.")
    }
    LabelledScript {
        label: qsTr("Only if")
        pointer: option.pointer + "/when"
    }
    LabelledScript {
        kind: Builder.Statements
        label: qsTr("If chosen")
        pointer: option.pointer + "/effects"
        tip: qsTr("What changes as soon as this option is chosen")
    }
    CoverageMark {
        inFull: true
        pointer: option.pointer
    }
    Fold {
        id: timing

        keys: ["after", "within", "from_cause", "priority", "urgent", "repeat", "unless", "notes"]
        pointer: option.pointer
        title: qsTr("When it is due")

        Form {
            keys: timing.keys
            pointer: option.pointer
        }
    }
}
