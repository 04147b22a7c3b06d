pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// One turn: a single line, which opens into its account while it is the current one.
Item {
    id: card

    required property badge actor
    required property string glyph
    readonly property bool isCurrent: progress === "current"
    required property int lastStep
    required property RowModel notes
    required property Playback playback
    required property string progress
    required property string summary
    required property string title

    height: isCurrent ? line.height + account.height + 8 : 28

    Rectangle {
        anchors.bottomMargin: 3
        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.rightMargin: 9
        anchors.topMargin: 3
        border.color: Theme.accent
        color: "transparent"
        radius: 7
        visible: card.isCurrent
    }
    Pressable {
        id: line

        fill: card.isCurrent ? Theme.accentSoft : "transparent"
        height: card.isCurrent ? 30 : 28
        horizontalPadding: 7
        objectName: "turn " + card.title
        text: card.title + " " + card.summary
        tip: summary.truncated || name.truncated ? text : ""
        width: parent.width - 19
        x: 9
        y: card.isCurrent ? 4 : 0

        contentItem: RowLayout {
            spacing: 8

            Avatar {
                actor: card.actor

                Icon {
                    anchors.centerIn: parent
                    color: Theme.textMuted
                    name: card.glyph
                }
            }
            Words {
                id: name

                Layout.maximumWidth: line.width * 0.5
                Layout.minimumWidth: 42
                color: Theme.text
                font: Theme.control
                text: card.title
            }
            Words {
                id: summary

                Layout.fillWidth: true
                color: card.isCurrent ? Theme.accent : card.progress === "acted" ? Theme.textSecondary : Theme.textMuted
                text: card.summary
            }
            Icon {
                Layout.preferredWidth: 12
                color: card.isCurrent ? Theme.accent : card.progress === "acted" ? Theme.ok : Theme.textMuted
                name: ({
                        "acted": "check2",
                        "idle": "dash",
                        "skipped": "slash-circle",
                        "current": card.playback.playing ? "play-fill" : "pause-fill",
                        "coming": "circle"
                    })[card.progress]
            }
        }

        onClicked: card.playback.goToStep(card.lastStep)
    }
    Column {
        id: account

        bottomPadding: lines.count > 0 ? 6 : 0
        spacing: 3
        topPadding: lines.count > 0 ? 5 : 0
        width: parent.width - 36
        x: 18
        y: line.y + line.height

        Repeater {
            id: lines

            model: card.isCurrent ? card.notes : null

            NoteLine {
                width: account.width

                onPageClicked: page => card.playback.select(page)
            }
        }
    }
}
