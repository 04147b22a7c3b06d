pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// The storyboards, goals and aims, and the verbs that the open one may use.
Pane {
    id: pane

    component Aims: Section {
        id: section

        required property string addText
        required property string glyph
        required property string list
        required property RowModel rows

        width: pane.width

        Repeater {
            model: section.rows

            StepLine {
                required property string label
                required property string pointer

                depth: 0
                fill: pointer === (pane.director.shown ? pane.director.aim : pane.planner.aim) ? Theme.accentSoft : "transparent"
                glyph: section.glyph
                objectName: "aim " + pointer
                running: false
                text: label

                onClicked: Navigation.go(pointer)
            }
        }
        LinkButton {
            objectName: "new " + section.list
            text: section.addText

            onClicked: Commands.add(section.list)
        }
    }

    required property AimPresenter aims
    required property DirectorModel director
    required property StoryboardModel planner

    ruled: false
    title: qsTr("Storyboards, goals and aims")

    ScrollColumn {
        anchors.fill: parent

        Aims {
            addText: qsTr("Storyboard")
            glyph: "film"
            list: "/storyboards"
            rows: pane.aims.storyboards
            title: qsTr("Storyboards")
        }
        Aims {
            addText: qsTr("Goal")
            glyph: "bullseye"
            list: "/goals"
            rows: pane.aims.goals
            tip: qsTr("Plan towards one by itself, or end a beat with it.")
            title: qsTr("Goals")
        }
        Aims {
            addText: qsTr("Aim")
            glyph: "signpost"
            list: "/aims"
            rows: pane.director.rates
            tip: qsTr("What you hope for. The director bends the story towards it, whatever the player does.")
            title: qsTr("Aims")
        }
        When {
            holds: pane.visible && pane.planner.aim !== "" && !pane.director.shown

            Section {
                aside: pane.planner.isGoal ? "" : qsTr("click to place")
                tip: qsTr("The verbs with which the planner fills the gaps. It may always use travel.")
                title: qsTr("Lexicon")
                width: pane.width

                ValueField {
                    bottomPadding: 4
                    placeholder: qsTr("every verb")
                    pointer: pane.planner.aim + "/lexicon"
                    width: pane.width - 32
                }
                Repeater {
                    model: pane.aims.verbs

                    Pressable {
                        id: verb

                        required property string label
                        required property string note
                        required property string pointer

                        enabled: !pane.planner.isGoal
                        horizontalPadding: 8
                        objectName: "place " + pointer
                        text: label
                        tip: note
                        verticalPadding: 4
                        width: pane.width - 32

                        contentItem: ColumnLayout {
                            spacing: 1

                            Words {
                                Layout.fillWidth: true
                                color: Theme.text
                                font: Theme.body
                                text: verb.label
                            }
                            Words {
                                Layout.fillWidth: true
                                color: Theme.textMuted
                                font: Theme.caption
                                text: verb.note
                            }
                        }

                        onClicked: pane.planner.beat = pane.aims.place(pointer, pane.planner.beat)
                    }
                }
            }
        }
    }
}
