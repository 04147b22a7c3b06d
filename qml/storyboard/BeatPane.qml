pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The selected beat, or the goal that is open.
Pane {
    id: pane

    required property AimPresenter aims
    required property StoryboardModel planner

    title: planner.isGoal ? qsTr("Goal") : planner.beat === "" ? qsTr("Beat") : qsTr("Beat %1").arg(`${Number(planner.beat.split("/")[4]) + 1}`)

    tools: [
        LinkButton {
            glyph: "box-arrow-up"
            objectName: "exportPddl"
            text: qsTr("PDDL")
            tip: qsTr("Export the whole of this, with its lexicon, for another planner")
            visible: pane.planner.aim !== ""

            onClicked: pane.planner.chooseFileToExport()
        },
        ActionsButton {
            objectName: "aimActions"
            pointer: pane.planner.aim
            text: pane.planner.isGoal ? qsTr("Duplicate, move or delete the goal") : qsTr("Duplicate, move or delete the storyboard")
            visible: pane.planner.aim !== ""
        }
    ]

    ScrollColumn {
        readonly property string shown: pane.planner.beat

        anchors.fill: parent

        onShownChanged: contentY = 0

        When {
            holds: pane.visible && pane.planner.beat !== ""

            BeatForm {
                bottomPadding: 12
                pointer: pane.planner.beat
                topPadding: 12
                width: pane.width - 28
                x: 16
            }
        }
        When {
            holds: pane.visible && pane.planner.isGoal

            Column {
                id: goal

                bottomPadding: 12
                spacing: 8
                topPadding: 12
                width: pane.width - 28
                x: 16

                Words {
                    color: Theme.text
                    font: Theme.rowTitle
                    text: qsTr("Reached when")
                }
                ScriptRows {
                    pointer: pane.planner.aim + "/when"
                    width: goal.width
                }
                LinkButton {
                    glyph: "film"
                    objectName: "makeStoryboard"
                    text: qsTr("Make a storyboard of it")
                    tip: qsTr("In a storyboard you can place, pin and ban events")

                    onClicked: pane.aims.makeStoryboard()
                }
            }
        }
    }
}
