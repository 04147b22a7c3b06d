pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// What every definition has besides its title.
Part {
    id: part

    required property string pointer
    property bool titledByName: false

    title: qsTr("Notes")
    wide: true

    FormRow {
        label: qsTr("For yourself")
        pointer: part.pointer + "/notes"
    }
    When {
        holds: part.titledByName

        Labelled {
            label: qsTr("Its id")
            tip: qsTr("What scripts call it, after @. Changing it rewrites every use, and changes the story’s luck.")

            TitleField {
                font: Theme.script
                ofId: true
                pointer: part.pointer
                width: 220
            }
        }
    }
    When {
        holds: !part.titledByName

        FormRow {
            label: qsTr("Shown as")
            placeholder: qsTr("the same as its title")
            pointer: part.pointer + "/name"
        }
    }
}
