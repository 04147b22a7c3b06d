pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// What the player is asked, with the answers as buttons. The first nine have the keys 1 to 9.
ScrollColumn {
    id: panel

    required property PlayerModel player
    required property Playback playback
    required property CommandModel typing

    implicitHeight: column.height + 1

    Repeater {
        model: 9

        Item {
            id: key

            required property int index

            Shortcut {
                enabled: panel.visible && panel.player.prompt !== ""
                sequence: (key.index + 1).toString()

                onActivated: panel.player.pick(key.index)
            }
        }
    }
    Rule {
        width: panel.width
    }
    Column {
        id: column

        padding: 16
        spacing: 8
        topPadding: 10

        Row {
            spacing: 8
            visible: panel.player.prompt !== "" && panel.player.offers.count > 0

            Words {
                color: Theme.text
                font: Theme.title
                height: 24
                objectName: "prompt"
                text: panel.player.prompt
                verticalAlignment: Text.AlignVCenter
                width: Math.min(implicitWidth, panel.width - 190)
            }
            LinkButton {
                glyph: "arrow-left"
                objectName: "leaveWords"
                text: qsTr("Something else")
                visible: panel.player.inWords

                onClicked: panel.player.leaveWords()
            }
        }
        PushButton {
            glyph: "fast-forward-fill"
            objectName: "toQuestion"
            outlined: true
            text: qsTr("Go on to your next choice")
            visible: panel.player.prompt === ""

            onClicked: panel.playback.playToQuestion()
        }
        CommandLine {
            typing: panel.typing
            width: panel.width - 32
        }
        Flow {
            objectName: "offers"
            spacing: 6
            width: panel.width - 32

            Repeater {
                model: panel.player.offers

                Pressable {
                    id: offer

                    required property string detail
                    required property int index
                    required property string label
                    required property string sentence
                    required property bool wasTaken

                    fill: Theme.raised
                    horizontalPadding: 10
                    objectName: "offer " + label
                    outline: wasTaken ? Theme.accent : Theme.frame
                    text: label
                    tip: wasTaken ? qsTr("You chose this before. Anything else starts a new branch.") : sentence || (aside.truncated ? detail : "")
                    verticalPadding: 7
                    width: Math.min(implicitWidth, panel.width - 32)

                    contentItem: RowLayout {
                        spacing: 8

                        Words {
                            color: Theme.textMuted
                            font: Theme.caption
                            text: offer.index + 1
                            visible: offer.index < 9
                        }
                        Words {
                            Layout.fillWidth: true
                            color: Theme.text
                            font: Theme.control
                            text: offer.label
                        }
                        Words {
                            id: aside

                            Layout.maximumWidth: 240
                            color: Theme.textMuted
                            text: offer.detail
                            visible: text !== ""
                        }
                        Icon {
                            color: Theme.accent
                            name: "check2"
                            visible: offer.wasTaken
                        }
                    }

                    onClicked: panel.player.pick(index)
                }
            }
        }
    }
}
