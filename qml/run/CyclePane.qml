pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    required property Playback playback

    tip: qsTr("Each minute Fate goes first, then every actor takes a turn. Click a turn to go to it.")
    title: qsTr("Action Cycle")
    topic: "window.md#the-panes"

    tools: Words {
        color: Theme.textMuted
        objectName: "turnPosition"

        text: cycle.position
    }

    CyclePresenter {
        id: cycle

        playback: pane.playback

        onChanged: follow.restart()
    }
    // Keeps the end of the current turn in view, once its card has taken its new height.
    Timer {
        id: follow

        interval: 20

        onTriggered: {
            turns.forceLayout();
            turns.positionViewAtIndex(cycle.currentRow, ListView.Contain);
            const card = turns.itemAtIndex(cycle.currentRow);
            if (card && card.height > turns.height)
                turns.positionViewAtIndex(cycle.currentRow, ListView.End);
        }
    }
    List {
        id: turns

        anchors.bottomMargin: 4
        anchors.fill: parent
        anchors.topMargin: 6
        model: cycle.turns
        Accessible.name: qsTr("Turns of this minute")
        Accessible.role: Accessible.List

        delegate: TurnCard {
            notes: cycle.notes
            playback: pane.playback
            width: turns.width
        }
    }
}
