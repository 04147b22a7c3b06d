pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// The aims, with how often each is met, and the director’s moves.
Pane {
    id: pane

    required property DirectorModel director

    tip: qsTr("The director looks ahead, and chooses the luck that brings the ticked aims about. It never chooses for the player.")
    title: qsTr("Director")

    tools: [
        NumberField {
            digits: 4
            implicitWidth: 52
            objectName: "aimRuns"
            stored: pane.director.runs
            Accessible.name: qsTr("Runs")

            onTaken: number => pane.director.runs = Number(number)
        },
        Words {
            text: qsTr("runs of")
        },
        NumberField {
            digits: 6
            implicitWidth: 60
            objectName: "aimMinutes"
            stored: pane.director.minutes
            Accessible.name: qsTr("Minutes")

            onTaken: number => pane.director.minutes = Number(number)
        },
        Words {
            Layout.rightMargin: 8
            text: qsTr("minutes")
        },
        PushButton {
            enabled: pane.director.rates.count > 0
            glyph: "bar-chart"
            objectName: "measureAims"
            primary: true
            text: qsTr("Measure")
            tip: qsTr("Play many seeds with a random player, with and without the director")

            onClicked: pane.director.measure()
        }
    ]

    Rectangle {
        anchors.fill: parent
        color: Theme.canvas

        ScrollColumn {
            anchors.fill: parent

            Banner {
                isAlarm: false
                objectName: "staleRates"
                text: pane.director.stale ? qsTr("The world has been edited since these rates were measured.") : ""
                width: pane.width
            }
            When {
                holds: pane.visible

                Column {
                    padding: 12
                    spacing: 10

                    ProgressLine {
                        width: pane.width - 24
                        work: pane.director
                    }
                    Remark {
                        font: Theme.body
                        objectName: "aimSummary"
                        text: pane.director.summary !== "" ? pane.director.summary : qsTr("Tick the aims that the director is to work towards. Measure shows how often each is met, with and without direction.")
                        width: pane.width - 24
                    }
                    Repeater {
                        model: pane.director.rates

                        AimRate {
                            director: pane.director
                            width: pane.width - 24
                        }
                    }
                    Section {
                        tip: qsTr("Verbs that Fate performs only when the director wants them, such as a letter that arrives.")
                        title: qsTr("Moves")
                        width: pane.width - 24

                        MoveList {}
                    }
                }
            }
        }
    }
}
