pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

RowLayout {
    id: transport

    component Button: TransportButton {
        hasKey: !transport.isCompact

        onAboutToPush: transport.used()
    }

    // Beside the editors it has less room, and leaves the single keys to them.
    property bool isCompact: false
    // Whether a move makes the run anew, so that it may go on from where this one ended.
    property bool isStale: false
    required property Playback playback

    // Comes before each move.
    signal used

    enabled: playback.ready
    spacing: 2

    Button {
        glyph: "arrow-counterclockwise"
        iconOnly: true
        key: "Ctrl+R"
        objectName: "restart"
        purpose: qsTr("Start the story again")
        text: qsTr("Restart")

        onPushed: transport.playback.restart()
    }
    Button {
        enabled: !transport.playback.atStart
        glyph: "skip-start-fill"
        iconOnly: true
        key: "B"
        objectName: "back"
        purpose: qsTr("Go back one step")
        text: qsTr("Back")

        onPushed: transport.playback.back()
    }
    Button {
        Layout.leftMargin: 4
        Layout.preferredWidth: 76
        enabled: transport.isStale || !transport.playback.atEnd
        glyph: transport.playback.playing ? "pause-fill" : "play-fill"
        key: "Space"
        objectName: "play"
        primary: true
        purpose: qsTr("Let the story run, or hold it")
        text: transport.playback.playing ? qsTr("Pause") : qsTr("Play")

        onPushed: transport.playback.togglePlay()
    }
    Picker {
        Layout.leftMargin: 2
        Layout.rightMargin: 4
        currentIndex: transport.playback.speed
        implicitHeight: 28
        implicitWidth: 94
        model: [qsTr("by step"), qsTr("by event"), qsTr("by minute"), qsTr("flat out")]
        objectName: "speed"
        tip: qsTr("How fast Play goes")
        visible: !transport.isCompact
        Accessible.name: qsTr("Speed")

        onActivated: index => transport.playback.speed = index
    }
    Button {
        enabled: transport.isStale || !transport.playback.atEnd
        glyph: "arrow-right"
        key: "S"
        objectName: "step"
        purpose: qsTr("One decision: a plan tested, an event or a reaction")
        text: qsTr("Step")

        onPushed: transport.playback.step()
    }
    Button {
        enabled: transport.isStale || !transport.playback.atEnd
        glyph: "skip-end-fill"
        key: "T"
        objectName: "turn"
        purpose: qsTr("To the end of an actor’s turn")
        text: qsTr("Turn")

        onPushed: transport.playback.finishTurn()
    }
    Button {
        enabled: transport.isStale || !transport.playback.atEnd
        glyph: "fast-forward-fill"
        key: "M"
        objectName: "minute"
        purpose: qsTr("To the end of a minute")
        text: qsTr("Minute")

        onPushed: transport.playback.finishMinute()
    }
    Rectangle {
        Layout.leftMargin: 6
        Layout.rightMargin: 8
        border.color: Theme.line
        color: Theme.raised
        implicitHeight: 28
        implicitWidth: transport.isCompact ? 100 : 232
        radius: 6

        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: 10
            anchors.rightMargin: 8
            spacing: 8
            visible: transport.playback.ready

            Words {
                Layout.maximumWidth: 110
                font: Theme.body
                text: transport.playback.date
                visible: !transport.isCompact
            }
            Words {
                color: Theme.text
                font: Theme.title
                objectName: "clock"
                text: qsTr("Minute %1").arg(transport.playback.minute.toString())
            }
            Words {
                Layout.fillWidth: true
                color: Theme.textMuted
                font: Theme.body
                objectName: "whoseTurn"
                text: transport.playback.whoseTurn
                visible: !transport.isCompact
            }
        }
    }
    Words {
        Layout.rightMargin: 4
        font: Theme.body
        text: qsTr("Seed")

        Hint {
            text: qsTr("The seed decides every random draw: the same seed always tells the same story.")
        }
    }
    Field {
        id: seed

        implicitHeight: 28
        implicitWidth: Math.min(Math.max(52, contentWidth + 18), 140)
        objectName: "seed"
        text: transport.playback.seed
        Accessible.name: qsTr("Seed")

        validator: RegularExpressionValidator {
            regularExpression: /\d{0,16}/
        }

        onAccepted: focus = false
        onActiveFocusChanged: {
            if (activeFocus)
                transport.playback.pause();
        }
        onEditingFinished: {
            if (enabled)
                transport.playback.setSeed(text);
        }
    }
    PushButton {
        glyph: "dice-5"
        iconOnly: true
        objectName: "rollSeed"
        text: qsTr("Tell it with another seed")

        onClicked: transport.playback.rollSeed()
    }
}
