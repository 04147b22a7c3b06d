pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// The beats in order, with what the planner has made of them.
Pane {
    id: pane

    required property AimPresenter aims
    readonly property StoryboardModel planner: workspace.planner
    required property StoryboardWorkspace workspace

    tip: qsTr("Beats happen in order, and the events of one beat in any order.")
    title: planner.isGoal ? qsTr("Plan") : qsTr("Beats")

    tools: [
        Tick {
            objectName: "optimal"
            text: qsTr("Cheapest")
            ticked: pane.planner.optimal
            tip: qsTr("Find a plan that no other costs less than. This can take far longer.")

            onClicked: pane.planner.optimal = !ticked
        },
        Words {
            Layout.rightMargin: 8
            text: qsTr("Cheapest")
        },
        PushButton {
            enabled: pane.planner.aim !== ""
            glyph: "magic"
            objectName: "complete"
            outlined: !primary
            primary: !pane.planner.fresh
            text: qsTr("Complete")
            tip: pane.planner.fresh || pane.planner.busy ? "" : qsTr("Fill the open sockets and add the events that are missing. From then on it follows your edits.")

            onClicked: pane.planner.complete()
        },
        PushButton {
            enabled: pane.planner.fresh
            glyph: "play-fill"
            objectName: "playBoard"
            outlined: !primary
            primary: pane.planner.fresh
            text: qsTr("Play it")
            tip: qsTr("Have the actors perform it, with their own reactions")

            onClicked: pane.planner.play()
        }
    ]

    PlannerNews {
        id: news

        workspace: pane.workspace
        width: pane.width
    }
    Rectangle {
        anchors.fill: parent
        anchors.topMargin: news.height
        color: Theme.canvas

        Column {
            padding: 24
            spacing: 12
            visible: pane.planner.aim === ""

            Remark {
                font: Theme.body
                text: qsTr("A storyboard holds the key moments of a story. You place those, and the planner works out who must do what to get from one to the next.")
                width: Math.min(pane.width - 48, 520)
            }
            PushButton {
                glyph: "plus"
                objectName: "firstStoryboard"
                primary: true
                text: qsTr("New storyboard")

                onClicked: Commands.add("/storyboards")
            }
        }
        ScrollColumn {
            anchors.fill: parent
            visible: pane.planner.aim !== ""

            When {
                holds: pane.visible && pane.planner.aim !== ""

                Column {
                    id: board

                    padding: 12
                    spacing: 10

                    TitleField {
                        fill: Theme.canvas
                        font: Theme.headline
                        pointer: pane.planner.aim
                        width: pane.width - 24
                    }
                    PartList {
                        id: beats

                        pointer: pane.planner.aim + "/beats"
                    }
                    Repeater {
                        model: pane.planner.isGoal ? 1 : beats.places.count

                        BeatRow {
                            required property int index

                            planner: pane.planner
                            number: pane.planner.isGoal ? 0 : index + 1
                            pointer: pane.planner.isGoal ? pane.planner.aim : pane.planner.aim + "/beats/" + index
                            width: pane.width - 24

                            onPagePicked: page => pane.workspace.playback.select(page)
                        }
                    }
                    LinkButton {
                        objectName: "addBeat"
                        text: qsTr("Beat")
                        visible: !pane.planner.isGoal

                        onClicked: pane.planner.beat = pane.aims.addBeat()
                    }
                    Section {
                        tip: qsTr("The planner may not add these. A socket in brackets stands for anything.")
                        title: qsTr("Banned")
                        visible: pane.aims.bans.count > 0
                        width: pane.width - 24

                        BanList {
                            aims: pane.aims
                        }
                    }
                }
            }
        }
    }
}
