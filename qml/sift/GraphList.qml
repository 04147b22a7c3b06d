pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// The causal graph for the keyboard: Space marks an event, Enter centres on it, and Left and Right open its folds.
List {
    id: list

    required property GraphPresenter graph
    required property Playback playback

    model: graph.rows
    objectName: "graphList"
    Accessible.name: qsTr("Causal graph")
    Accessible.role: Accessible.List

    delegate: Pressable {
        id: row

        required property int index
        required property string links
        required property int page
        required property string step
        required property string words

        fill: page === list.playback.selectedPage ? Theme.accentSoft : "transparent"
        horizontalPadding: 12
        objectName: "node " + page
        text: words + " " + links
        verticalPadding: 3
        width: list.width - 10

        contentItem: RowLayout {
            spacing: 8

            Tick {
                focusPolicy: Qt.NoFocus
                objectName: "mark " + row.page
                text: qsTr("Mark it")
                ticked: list.playback.markCount > 0 && list.playback.isMarked(row.page)

                onClicked: list.playback.pick(row.page, true)
            }
            Words {
                color: Theme.textMuted
                text: qsTr("p. %1").arg(list.playback.numberOf(row.page))
            }
            StepNumber {
                text: row.step
                visible: text !== ""
            }
            Column {
                Layout.fillWidth: true

                Words {
                    color: Theme.text
                    text: row.words
                    width: parent.width
                }
                Remark {
                    font: Theme.caption
                    text: row.links
                }
            }
        }

        Keys.onDownPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
        Keys.onLeftPressed: list.graph.unfold(page, false)
        Keys.onEnterPressed: list.graph.centreOnPage(page)
        Keys.onReturnPressed: list.graph.centreOnPage(page)
        Keys.onRightPressed: list.graph.unfold(page, true)
        Keys.onSpacePressed: list.playback.pick(page, true)
        Keys.onUpPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.TabFocusReason)
        onActiveFocusChanged: {
            if (activeFocus) {
                list.positionViewAtIndex(index, focusReason === Qt.MouseFocusReason ? ListView.Contain : ListView.Center);
                list.playback.select(page);
            }
        }
        onClicked: {
            forceActiveFocus(Qt.MouseFocusReason);
            list.playback.select(page);
        }
    }
}
