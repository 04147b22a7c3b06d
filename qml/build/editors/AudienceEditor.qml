import QtQuick
import Dramaturg
import Dramaturg.App

EditorPage {
    id: page

    component People: LabelledScript {
        kind: Builder.Filter
    }

    Part {
        title: qsTr("Try it")
        wide: true

        AudienceDiagram {
            audience: page.heading.identifier
        }
    }
    Part {
        note: qsTr("Until all of this holds, a plan waits")
        title: qsTr("Company")
        wide: true

        People {
            label: qsTr("Must be there")
            pointer: page.pointer + "/present"
        }
        People {
            label: qsTr("Must be away")
            pointer: page.pointer + "/absent"
        }
        Labelled {
            label: qsTr("Anybody else")
            tip: others.help

            FieldPresenter {
                id: others

                pointer: page.pointer + "/others"
            }
            Segments {
                current: others.text === "none" ? 1 : others.text === "some" ? 2 : 0
                labels: [qsTr("may be there"), qsTr("must not be"), qsTr("must be")]

                onPicked: choice => others.type(others.choices[choice])
            }
        }
        FormRow {
            pointer: page.pointer + "/unconscious"
        }
        LabelledScript {
            label: qsTr("And only when")
            pointer: page.pointer + "/when"
        }
    }
    Part {
        note: qsTr("They know of the event, and can react to it")
        title: qsTr("Witnesses")
        wide: true

        People {
            label: qsTr("Who learns of it")
            pointer: page.pointer + "/witnesses"
        }
        FormRow {
            pointer: page.pointer + "/hidden"
        }
    }
    NotesPart {
        pointer: page.pointer
    }
}
