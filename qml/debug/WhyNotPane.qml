pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    required property Inquirer inquirer
    readonly property real rowWidth: width - 32

    tip: qsTr("What kept something from happening.")
    title: qsTr("Why not")
    topic: "debugging.md#why-not"

    Binding {
        property: "active"
        target: pane.inquirer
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
                    text: pane.inquirer.actorName === "" ? qsTr("anybody") : pane.inquirer.actorName

                    onClicked: pane.inquirer.offerActors(actor)
                }
                Chooser {
                    id: verb

                    accented: true
                    objectName: "whyNotVerb"
                    text: pane.inquirer.verbName === "" ? qsTr("pick a verb") : pane.inquirer.verbName

                    onClicked: pane.inquirer.offerVerbs(verb)
                }
            }
            Row {
                spacing: 6

                Segments {
                    current: pane.inquirer.wholeRun ? 0 : 1
                    labels: [qsTr("Ever"), qsTr("In minute")]

                    onPicked: index => pane.inquirer.wholeRun = index === 0
                }
                NumberField {
                    objectName: "whyNotMinute"
                    stored: pane.inquirer.minute
                    visible: !pane.inquirer.wholeRun
                    Accessible.name: qsTr("Minute")

                    onTaken: number => pane.inquirer.minute = Number(number)
                }
            }
            ProgressLine {
                desk: pane.inquirer
                width: pane.rowWidth
            }
            Remark {
                text: pane.inquirer.verbName === "" ? qsTr("Pick something that you expected. This traces it to the first thing that stood in the way: a role not taken, a stronger option, a condition, somebody’s absence.") : ""
                width: pane.rowWidth
            }
            Words {
                color: Theme.text
                font: Theme.prose
                objectName: "verdict"
                text: pane.inquirer.verdict
                visible: text !== ""
                width: pane.rowWidth
                wraps: true

                onTextChanged: scroller.contentY = 0
            }
            LinkButton {
                glyph: "bullseye"
                objectName: "goToHappening"
                text: qsTr("Go there")
                visible: pane.inquirer.page > 0

                onClicked: pane.inquirer.goToEvent()
            }
            Repeater {
                model: pane.inquirer.obstacles

                ObstacleCard {
                    required minute
                    isAnswer: index === 0 && pane.inquirer.page === 0
                    width: pane.rowWidth

                    onVisited: pane.inquirer.goToObstacle(index)
                }
            }
        }
    }
}
