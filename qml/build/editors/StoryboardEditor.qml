pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

EditorPage {
    id: page

    Part {
        note: qsTr("They happen in order. Complete and play them in Storyboard (Ctrl+5).")
        title: qsTr("Beats")
        wide: true

        FormRow {
            placeholder: qsTr("every verb")
            pointer: page.pointer + "/lexicon"
        }
        PartList {
            id: beats

            pointer: page.pointer + "/beats"
        }
        AimPresenter {
            id: aim

            pointer: page.pointer
        }
        Repeater {
            model: beats.places

            Card {
                id: card

                required property int index

                color: Theme.panel
                pointer: beats.pointer + "/" + index
                titled: false

                BeatForm {
                    pointer: card.pointer
                }
            }
        }
        LinkButton {
            objectName: "add " + beats.pointer
            text: qsTr("Beat")

            onClicked: aim.addBeat()
        }
    }
    Part {
        note: qsTr("The planner may not add these")
        title: qsTr("Banned")
        wide: true

        PartList {
            id: bans

            pointer: page.pointer + "/banned"
        }
        Repeater {
            model: bans.places

            SketchForm {
                required property int index

                openText: qsTr("any")
                pointer: bans.pointer + "/" + index
            }
        }
        LinkButton {
            objectName: "add " + bans.pointer
            text: qsTr("Ban")

            onClicked: Commands.add(bans.pointer)
        }
    }
    NotesPart {
        pointer: page.pointer
        titledByName: true
    }
}
