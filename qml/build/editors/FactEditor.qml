pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// A trait or a relation.
EditorPage {
    id: page

    readonly property string list: heading.list

    FieldPresenter {
        id: type

        pointer: page.pointer + "/type"
    }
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
    NotesPart {
        pointer: page.pointer
    }
}
