pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    required property WhyNotModel whyNot
    readonly property real rowWidth: width - 32

    tip: qsTr("What kept something from happening.")
    title: qsTr("Why not")
    topic: "debugging.md#why-not"

    Binding {
        property: "active"
        target: pane.whyNot
        value: pane.visible
    }
    ScrollColumn {
        id: scroller

        anchors.fill: parent

        Column {
            padding: 16
            spacing: 10
            topPadding: 12

            Flow {
                spacing: 6
                width: pane.rowWidth

                Words {
                    font: Theme.body
                    height: 26
                    text: qsTr("Why didn’t")
                    verticalAlignment: Text.AlignVCenter
                }
                Chooser {
                    id: actor

                    accented: true
                    objectName: "whyNotActor"
                    text: pane.whyNot.actorName === "" ? qsTr("anybody") : pane.whyNot.actorName

                    onClicked: pane.whyNot.offerActors(actor)
                }
                Chooser {
                    id: verb

                    accented: true
                    objectName: "whyNotVerb"
                    text: pane.whyNot.verbName === "" ? qsTr("pick a verb") : pane.whyNot.verbName

                    onClicked: pane.whyNot.offerVerbs(verb)
                }
            }
            Row {
                spacing: 6

                Segments {
                    current: pane.whyNot.wholeRun ? 0 : 1
                    labels: [qsTr("Ever"), qsTr("In minute")]

                    onPicked: index => pane.whyNot.wholeRun = index === 0
                }
                NumberField {
                    objectName: "whyNotMinute"
                    stored: pane.whyNot.minute
                    visible: !pane.whyNot.wholeRun
                    Accessible.name: qsTr("Minute")

                    onTaken: number => pane.whyNot.minute = Number(number)
                }
            }
            ProgressLine {
                work: pane.whyNot
                width: pane.rowWidth
            }
            Remark {
                text: pane.whyNot.verbName === "" ? qsTr("Pick something that you expected. This traces it to the first thing that stood in the way: a role not taken, a stronger option, a condition, somebody’s absence.") : ""
                width: pane.rowWidth
            }
            Words {
                color: Theme.text
                font: Theme.prose
                objectName: "verdict"
                text: pane.whyNot.verdict
                visible: text !== ""
                width: pane.rowWidth
                wraps: true

                onTextChanged: scroller.contentY = 0
            }
            LinkButton {
                glyph: "bullseye"
                objectName: "goToHappening"
                text: qsTr("Go there")
                visible: pane.whyNot.page > 0

                onClicked: pane.whyNot.goToEvent()
            }
            Repeater {
                model: pane.whyNot.obstacles

                ObstacleCard {
                    required minute
                    isAnswer: index === 0 && pane.whyNot.page === 0
                    width: pane.rowWidth

                    onVisited: pane.whyNot.goToObstacle(index)
                }
            }
        }
    }
}
