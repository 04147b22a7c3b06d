pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The definitions that a plain form serves: traits, relations, rules, word lists, statuses, patterns and goals.
EditorPage {
    id: page

    readonly property string list: heading.list

    FieldPresenter {
        id: type

        pointer: page.pointer + "/type"
    }
    When {
        holds: page.list === "traits" || page.list === "relations"

        Part {
            note: page.heading.purpose
            title: qsTr("What it holds")
            wide: true

            Form {
                keys: page.list === "traits" ? ["of", "type", "default"] : ["from", "to", "type", "default"]
                pointer: page.pointer
            }
            FormRow {
                label: qsTr("−1 means")
                placeholder: qsTr("such as: placid")
                pointer: page.pointer + "/low"
                visible: type.text === "bounded"
            }
            FormRow {
                label: qsTr("1 means")
                placeholder: qsTr("such as: fiery")
                pointer: page.pointer + "/high"
                visible: type.text === "bounded"
            }
            Form {
                keys: page.list === "traits" ? ["fades", "fixed", "visible"] : ["mutual", "fixed"]
                pointer: page.pointer
            }
        }
    }
    FieldPresenter {
        id: owner

        pointer: page.pointer + "/of"
    }
    When {
        holds: page.list === "traits" && owner.text !== "world"

        Column {
            width: parent?.width ?? 0

            TablePart {
                emptyText: qsTr("There is nobody to believe anything yet.")
                note: qsTr("What each row takes each column’s to be at the start")
                pointer: page.pointer + "/beliefs"
                title: qsTr("Beliefs")
            }
            TablePart {
                emptyText: qsTr("There is nobody to be sure yet.")
                note: qsTr("How sure they are of it, from -1 to 1")
                pointer: page.pointer + "/confidence"
                title: qsTr("Confidence")
            }
        }
    }
    When {
        holds: page.list === "relations"

        TablePart {
            emptyText: qsTr("There is nobody for it to be between yet.")
            note: qsTr("From each row to each column")
            pointer: page.pointer
        }
    }
    When {
        holds: page.list === "rules"

        Part {
            note: page.heading.purpose
            title: qsTr("The rule")
            wide: true

            Cards {
                addText: qsTr("Parameter")
                keys: ["type"]
                pointer: page.pointer + "/parameters"
            }
            FormRow {
                label: qsTr("Answer")
                pointer: page.pointer + "/value"
            }
        }
    }
    When {
        holds: page.list === "word_lists"

        Part {
            note: qsTr("This list is a type for sockets and traits")
            title: qsTr("Words")
            wide: true

            Cards {
                addText: qsTr("Word")
                keys: ["value", "synonyms", "former_names"]
                pointer: page.pointer + "/words"
            }
        }
    }
    When {
        holds: page.list === "statuses"

        Part {
            note: qsTr("Add “Give a status” to any effects")
            title: qsTr("The status")
            wide: true

            FormRow {
                placeholder: qsTr("such as: ailments")
                pointer: page.pointer + "/slot"
            }
            FormRow {
                placeholder: qsTr("such as: fevers")
                pointer: page.pointer + "/category"
            }
        }
    }
    When {
        holds: page.list === "patterns"

        Part {
            note: page.heading.purpose
            title: qsTr("Steps")
            wide: true

            PatternForm {
                pointer: page.pointer
            }
        }
    }
    When {
        holds: page.list === "goals"

        Part {
            note: page.heading.purpose
            title: qsTr("The goal")
            wide: true

            LabelledScript {
                label: qsTr("Reached when")
                pointer: page.pointer + "/when"
            }
            FormRow {
                placeholder: qsTr("every verb")
                pointer: page.pointer + "/lexicon"
            }
        }
    }
    NotesPart {
        pointer: page.pointer
        titledByName: page.list === "patterns"
    }
}
