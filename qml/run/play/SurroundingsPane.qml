pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// All that the player can see of where they are.
Pane {
    id: pane

    required property PlayerModel player
    readonly property bool hasView: typing.view !== ""
    required property CommandModel typing

    title: qsTr("Around you")

    ScrollColumn {
        anchors.fill: parent

        Words {
            color: Theme.text
            font: pane.hasView ? Theme.prose : Theme.headline
            lineHeight: pane.hasView ? 1.15 : 1
            objectName: "place"
            padding: 16
            text: pane.hasView ? pane.typing.view : pane.player.place
            width: pane.width
            wraps: true
        }
        Picture {
            height: 150
            image: pane.player.scenery
            objectName: "scenery"
            visible: !isEmpty
            width: pane.width - 32
            x: 16
        }
        Words {
            bottomPadding: 14
            font: Theme.proseAside
            leftPadding: 16
            rightPadding: 16
            text: pane.player.intentions
            visible: text !== ""
            width: pane.width
            wraps: true
        }
        Section {
            objectName: "company"
            title: qsTr("With you")
            visible: pane.typing.countsMinutes
            width: pane.width

            Remark {
                text: pane.player.company.count === 0 ? qsTr("Nobody that you can see.") : ""
            }
            Repeater {
                model: pane.player.company

                Row {
                    id: other

                    required property badge actor

                    bottomPadding: 4
                    spacing: 8

                    Avatar {
                        actor: other.actor
                        height: width
                        width: other.actor.hasPortrait ? 44 : 18
                    }
                    Words {
                        anchors.verticalCenter: parent.verticalCenter
                        color: Theme.text
                        font: Theme.body
                        text: other.actor.name
                        width: pane.width - 90
                    }
                }
            }
        }
        Section {
            title: qsTr("You see")
            visible: pane.player.props !== "" && !pane.hasView
            width: pane.width

            Remark {
                color: Theme.text
                text: pane.player.props
            }
        }
        Section {
            title: qsTr("You carry")
            visible: pane.player.carrying !== ""
            width: pane.width

            Remark {
                color: Theme.text
                text: pane.player.carrying
            }
        }
    }
}
