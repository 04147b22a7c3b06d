pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// One beat, with its events side by side.
Rectangle {
    id: row

    required property StoryboardModel planner
    // 0 for a goal by itself.
    required property int number
    required property string pointer

    signal pagePicked(page: int)

    function select(): void {
        if (number > 0) {
            Editor.settle();
            planner.beat = pointer;
        }
    }

    border.color: pointer === planner.beat ? Theme.accent : Theme.line
    color: Theme.panel
    height: content.height + 12
    radius: 8

    BeatPresenter {
        id: beat

        planner: row.planner
        pointer: row.pointer
    }
    MouseArea {
        anchors.fill: parent

        onClicked: row.select()
    }
    Column {
        id: content

        spacing: 4
        topPadding: row.number > 0 ? 4 : 12
        width: row.width - 24
        x: 12

        RowLayout {
            spacing: 4
            visible: row.number > 0
            width: content.width + 6

            PushButton {
                Layout.leftMargin: -6
                Layout.maximumWidth: content.width - 130
                clip: true
                font: Theme.title
                objectName: "beat " + row.number
                text: beat.title === "" ? qsTr("Beat %1").arg(row.number.toString()) : row.number + " · " + beat.title

                onClicked: row.select()
            }
            SeverityMark {
                severity: beat.severity
                visible: beat.severity > 0
            }
            Item {
                Layout.fillWidth: true
            }
            LinkButton {
                id: add

                objectName: "addEvent " + row.number
                text: qsTr("Event")

                onClicked: {
                    row.select();
                    beat.offerEvent(add);
                }
            }
            ActionsButton {
                pointer: row.pointer
            }
        }
        Flow {
            id: cards

            readonly property int columns: Math.max(2, Math.floor(width / 180))

            spacing: 6
            width: content.width

            Repeater {
                model: beat.cards

                EventCard {
                    canChange: row.number > 0 && !stale
                    objectName: `card ${row.number} ${index}`
                    presenter: beat
                    width: Math.floor((cards.width + 6) / cards.columns) - 6

                    onClicked: {
                        row.select();
                        row.pagePicked(page);
                    }
                }
            }
        }
        Remark {
            text: beat.cards.count === 0 && beat.goal === "" ? qsTr("Nothing happens yet. Click a verb of the lexicon, or add an event.") : ""
        }
        Row {
            spacing: 6
            topPadding: 2
            visible: beat.goal !== ""

            Icon {
                color: Theme.accent
                name: "bullseye"
            }
            Words {
                color: Theme.text
                text: qsTr("Until the goal holds: %1").arg(beat.goal)
                width: content.width - 24
            }
        }
    }
}
