import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// One watch: its value at the playhead, and its chart.
RowLayout {
    id: card

    required property WatchModel watches
    required property string error
    required property int index
    required property string label
    required property Playback playback
    required property string script
    required property string value

    objectName: "watched"
    spacing: 4

    Column {
        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: 140
        spacing: 3
        topPadding: 4

        Words {
            color: Theme.text
            font: Theme.rowTitle
            maximumLineCount: 2
            text: card.label
            width: 140
            wraps: true

            Hint {
                text: card.script
            }
        }
        Words {
            color: card.error === "" ? Theme.accent : Theme.error
            font: card.error === "" ? Theme.headline : Theme.caption
            maximumLineCount: 4
            text: card.error === "" ? card.value : card.error
            width: 140
            wraps: true
        }
    }
    TrackChart {
        id: chart

        Layout.fillWidth: true
        activeFocusOnTab: true
        watches: card.watches
        implicitHeight: 88
        objectName: "chart"
        playback: card.playback
        row: card.index
        Accessible.description: qsTr("Left and Right select an event that changed it.")
        Accessible.name: card.label
        Accessible.role: Accessible.Chart

        Keys.onLeftPressed: selectNeighbour(-1)
        Keys.onEnterPressed: card.playback.goToPage(card.playback.selectedPage)
        Keys.onReturnPressed: card.playback.goToPage(card.playback.selectedPage)
        Keys.onRightPressed: selectNeighbour(1)

        Rule {
            color: Theme.accent
            height: chart.height
            visible: chart.activeFocus
            width: 2
        }
        CanvasTip {
            area: chart.tipArea
            text: chart.tip
        }
    }
    Column {
        Layout.alignment: Qt.AlignTop

        PushButton {
            glyph: "x"
            iconOnly: true
            objectName: "unwatch"
            text: qsTr("Stop watching it")

            onClicked: card.watches.removeWatch(card.index)
        }
        PushButton {
            id: changes

            glyph: "list"
            iconOnly: true
            objectName: "changes"
            text: qsTr("List the events that changed it")

            onClicked: card.watches.offerChanges(card.index, changes)
        }
    }
}
