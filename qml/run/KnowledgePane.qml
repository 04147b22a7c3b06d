pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    required property Playback playback

    tip: qsTr("Who knows of what, and how, up to the playhead. Click a cell to see the telling.")
    title: qsTr("Knowledge")
    topic: "knowledge.md"

    KnowledgeCanvas {
        id: canvas

        activeFocusOnTab: true
        anchors.bottomMargin: legend.height
        anchors.fill: parent
        objectName: "knowledge"
        playback: pane.playback
        Accessible.description: qsTr("Up and Down select an event. The Event pane then lists who knows of it.")
        Accessible.name: qsTr("Knowledge board")
        Accessible.role: Accessible.Table

        Keys.onDownPressed: selectNeighbour(1)
        Keys.onEnterPressed: pane.playback.goToPage(pane.playback.selectedPage)
        Keys.onReturnPressed: pane.playback.goToPage(pane.playback.selectedPage)
        Keys.onUpPressed: selectNeighbour(-1)

        Remark {
            font: Theme.body
            padding: 16
            text: canvas.count > 0 ? "" : canvas.showsAll ? qsTr("Nothing has happened yet.") : qsTr("There are no secrets yet: no backstory, no lie, and nothing important, retold or spied on.")
        }
        Segments {
            current: canvas.showsAll ? 1 : 0
            labels: [qsTr("Secrets"), qsTr("All events")]
            x: 16
            y: canvas.count > 0 ? 8 : 64

            onPicked: index => canvas.showsAll = index === 1
        }
        Rule {
            color: Theme.accent
            height: parent.height
            visible: canvas.activeFocus
            width: 2
        }
        CanvasScroller {
            height: parent.height - 42
            shown: canvas.scrollPosition
            size: canvas.scrollSize

            onDragged: share => canvas.scrollPosition = share
        }
        CanvasTip {
            area: canvas.tipArea
            text: canvas.tip
        }
    }
    Flow {
        id: legend

        anchors.bottom: parent.bottom
        bottomPadding: 6
        spacing: 2
        topPadding: 6
        width: parent.width - 24
        x: 16

        Repeater {
            model: [qsTr("did"), qsTr("saw"), qsTr("spied"), qsTr("heard from"), qsTr("read"), qsTr("learned"), qsTr("knew"), qsTr("lied"), qsTr("deceived"), qsTr("forgot")]

            LegendMark {
                required property int index
                required property string modelData

                colour: index === 7 || index === 8 ? Theme.error : Theme.textMuted
                glyph: ["person-fill", "eye", "incognito", "ear", "envelope-open", "lightbulb", "clock-history", "mask", "ear", "slash-circle"][index]
                text: modelData
            }
        }
    }
}
