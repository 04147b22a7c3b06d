pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

EditorPage {
    id: page

    CoverageMark {
        bottomPadding: 12
        inFull: true
        pointer: page.pointer
    }
    StepsPart {
        playback: page.playback
        pointer: page.pointer
    }
    Part {
        note: qsTr("Who and what it involves besides its subject. Any left open is cast at the launch.")
        title: qsTr("Parameters")
        wide: true

        PartList {
            id: parameters

            pointer: page.pointer + "/parameters"
        }
        Repeater {
            model: parameters.places

            Card {
                id: card

                required property int index

                pointer: parameters.pointer + "/" + index

                SocketForm {
                    pointer: card.pointer
                }
            }
        }
        LinkButton {
            objectName: "add " + parameters.pointer
            text: qsTr("Parameter")

            onClicked: Commands.add(parameters.pointer)
        }
        FormRow {
            label: qsTr("As a choice")
            placeholder: qsTr("how a menu offers it")
            pointer: page.pointer + "/choice"
        }
    }
    Part {
        note: qsTr("Once queued, it is tried every minute")
        title: qsTr("Launch")
        wide: true

        LabelledScript {
            label: qsTr("Requires")
            pointer: page.pointer + "/requires"
            tip: qsTr("All must hold, or it waits")
        }
        LabelledScript {
            label: qsTr("Abandon if")
            pointer: page.pointer + "/abandon_if"
            tip: qsTr("Ends it, whether it is waiting or running")
        }
        LinkList {
            emptyText: qsTr("Nothing yet. Plan it in the opening or in a verb’s effects, or make it an option in a role.")
            label: qsTr("Comes from")
            pointer: page.pointer
            which: Places.ComesFrom
        }
    }
    NotesPart {
        pointer: page.pointer
    }
}
