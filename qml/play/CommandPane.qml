pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// What became of a typed command: each verb that it fitted, in the order in which they were tried.
Pane {
    id: pane

    required property CommandDesk desk

    title: qsTr("Why")
    topic: "adventures.md"

    tools: [
        PushButton {
            glyph: "x"
            iconOnly: true
            objectName: "closeWhy"
            text: qsTr("Close")

            onClicked: pane.desk.explain(0)
        }
    ]

    ScrollColumn {
        anchors.fill: parent

        Column {
            padding: 16
            spacing: 10

            Words {
                color: Theme.text
                font: Theme.headline
                text: pane.desk.explained
                width: pane.width - 32
                wraps: true
            }
            Words {
                color: Theme.text
                font: Theme.body
                objectName: "commandVerdict"
                text: pane.desk.verdict
                width: pane.width - 32
                wraps: true
            }
            Repeater {
                model: pane.desk.attempts

                ObstacleCard {
                    width: pane.width - 32
                }
            }
        }
    }
}
