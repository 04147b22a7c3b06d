pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// What became of a typed command: each verb that it fitted, in the order in which they were tried.
Pane {
    id: pane

    required property CommandModel typing

    title: qsTr("Why")
    topic: "adventures.md"

    tools: [
        PushButton {
            glyph: "x"
            iconOnly: true
            objectName: "closeWhy"
            text: qsTr("Close")

            onClicked: pane.typing.explain(0)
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
                text: pane.typing.explained
                width: pane.width - 32
                wraps: true
            }
            Words {
                color: Theme.text
                font: Theme.body
                objectName: "commandVerdict"
                text: pane.typing.verdict
                width: pane.width - 32
                wraps: true
            }
            Repeater {
                model: pane.typing.attempts

                ObstacleCard {
                    width: pane.width - 32
                }
            }
        }
    }
}
