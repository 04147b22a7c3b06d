pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The settings of the step that is open in a scheme's tree.
Rectangle {
    id: card

    required property string pointer
    required property SchemeTree tree

    border.color: Theme.line
    color: Theme.raised
    height: body.height + 24
    radius: 8

    FieldPresenter {
        id: kind

        pointer: card.pointer + "/kind"
    }
    Column {
        id: body

        spacing: 6
        width: card.width - 24
        x: 12
        y: 12

        Labelled {
            label: qsTr("Kind")

            Chooser {
                id: kinds

                objectName: "stepKind"
                text: card.tree.kindName

                onClicked: card.tree.offerKind(kinds)
            }
            TroubleLine {
                trouble: kind.trouble
                width: parent.width

                onFixRequested: kind.fix()
            }
        }
        When {
            holds: card.tree.kind === "do"

            Column {
                spacing: 6
                width: body.width

                FormRow {
                    placeholder: qsTr("choose a verb or scheme")
                    pointer: card.pointer + "/verb"
                }
                FillingRows {
                    pointer: card.pointer
                    tip: qsTr("What fills this socket. Here “subject” is the scheme’s, and “previous” is the event of the step before.")
                }
                Fold {
                    keys: ["after", "within", "from_cause", "priority", "urgent", "repeat", "unless"]
                    note: qsTr("and when it gives up")
                    pointer: card.pointer
                    title: qsTr("When it is due")
                }
            }
        }
        Form {
            keys: ({
                    "repeat": ["times"],
                    "for_each": ["each", "in"],
                    "wait": ["minutes", "within"]
                })[card.tree.kind] ?? []
            pointer: card.pointer
        }
        When {
            holds: card.tree.kind === "if" || card.tree.kind === "check"

            LabelledScript {
                label: qsTr("Condition")
                pointer: card.pointer + "/when"
            }
        }
        When {
            holds: card.tree.kind === "repeat" || card.tree.kind === "wait"

            LabelledScript {
                label: qsTr("Until")
                pointer: card.pointer + "/until"
            }
        }
        Form {
            keys: card.tree.weighed ? ["weight"] : []
            pointer: card.pointer
        }
        Fold {
            keys: ["name", "notes"]
            pointer: card.pointer
            title: qsTr("Name and notes")
        }
    }
}
