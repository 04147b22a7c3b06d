pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// The beats in order, with what the planner has made of them.
Pane {
    id: pane

    required property AimPresenter aims
    readonly property StoryboardDesk desk: session.storyboard
    required property Session session

    tip: qsTr("Beats happen in order, and the events of one beat in any order.")
    title: desk.isGoal ? qsTr("Plan") : qsTr("Beats")

    tools: [
        Tick {
            objectName: "optimal"
            text: qsTr("Cheapest")
            ticked: pane.desk.optimal
            tip: qsTr("Find a plan that no other costs less than. This can take far longer.")

            onClicked: pane.desk.optimal = !ticked
        },
        Words {
            Layout.rightMargin: 8
            text: qsTr("Cheapest")
        },
        PushButton {
            enabled: pane.desk.aim !== ""
            glyph: "magic"
            objectName: "complete"
            outlined: !primary
            primary: !pane.desk.fresh
            text: qsTr("Complete")
            tip: pane.desk.fresh || pane.desk.busy ? "" : qsTr("Fill the open sockets and add the events that are missing. From then on it follows your edits.")

            onClicked: pane.desk.complete()
        },
        PushButton {
            enabled: pane.desk.fresh
            glyph: "play-fill"
            objectName: "playBoard"
            outlined: !primary
            primary: pane.desk.fresh
            text: qsTr("Play it")
            tip: qsTr("Have the actors perform it, with their own reactions")

            onClicked: pane.desk.play()
        }
    ]

    PlannerNews {
        id: news

        session: pane.session
        width: pane.width
    }
    Rectangle {
        anchors.fill: parent
        anchors.topMargin: news.height
        color: Theme.canvas

        Column {
            padding: 24
            spacing: 12
            visible: pane.desk.aim === ""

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

                onClicked: Workshop.commands.add("/storyboards")
            }
        }
        ScrollColumn {
            anchors.fill: parent
            visible: pane.desk.aim !== ""

            When {
                holds: pane.visible && pane.desk.aim !== ""

                Column {
                    id: board

                    padding: 12
                    spacing: 10

                    TitleField {
                        fill: Theme.canvas
                        font: Theme.headline
                        pointer: pane.desk.aim
                        width: pane.width - 24
                    }
                    Tally {
                        id: beats

                        pointer: pane.desk.aim + "/beats"
                    }
                    Repeater {
                        model: pane.desk.isGoal ? 1 : beats.places.count

                        BeatRow {
                            required property int index

                            desk: pane.desk
                            number: pane.desk.isGoal ? 0 : index + 1
                            pointer: pane.desk.isGoal ? pane.desk.aim : pane.desk.aim + "/beats/" + index
                            width: pane.width - 24

                            onPagePicked: page => pane.session.playback.select(page)
                        }
                    }
                    LinkButton {
                        objectName: "addBeat"
                        text: qsTr("Beat")
                        visible: !pane.desk.isGoal

                        onClicked: pane.desk.beat = pane.aims.addBeat()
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
