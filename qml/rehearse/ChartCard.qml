pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// One section of the report: columns for the ranges of a number, and bars for anything else.
Rectangle {
    id: card

    property alias rehearsal: chart.rehearsal
    property string emptyText
    readonly property bool hasColumns: chart.ranged && chart.rows.count > 1
    property alias prefix: chart.prefix
    readonly property real room: width - 28
    property alias section: chart.section
    required property string title

    border.color: Theme.line
    color: Theme.panel
    height: column.height + 24
    objectName: "chart " + title
    radius: 10
    Accessible.name: title
    Accessible.role: Accessible.Chart

    ReportChart {
        id: chart
    }
    Column {
        id: column

        x: 14
        y: 12

        Words {
            bottomPadding: 8
            color: Theme.text
            font: Theme.title
            text: card.title
            width: card.room
        }
        Remark {
            text: chart.rows.count === 0 ? card.emptyText : chart.summary
            width: card.room
        }
        Repeater {
            model: chart.ranged ? null : chart.rows

            ShareBar {
                required property string pointer

                invitation: pointer === "" ? qsTr("Click to see one.") : qsTr("Click to edit it.")
                width: card.room + 12
                x: -6

                onClicked: pointer === "" ? chart.open(index) : Navigation.go(pointer)
            }
        }
        Remark {
            objectName: "always"
            text: chart.ranged && chart.rows.count === 1 ? qsTr("%1 in every run").arg(chart.lowest) : ""
            width: card.room
        }
        Row {
            Repeater {
                model: card.hasColumns ? chart.rows : null

                Pressable {
                    id: range

                    required property string detail
                    required property int index
                    required property string label
                    required property real reach
                    required property bool seen
                    required property string share

                    enabled: seen
                    height: 96
                    objectName: "range " + label
                    text: `${label}: ${share}`
                    tip: qsTr("%1: %2. Click to see one.").arg(label).arg(detail)
                    width: card.room / Math.max(chart.rows.count, 1)

                    Rectangle {
                        anchors.bottom: parent.bottom
                        anchors.horizontalCenter: parent.horizontalCenter
                        color: Theme.accent
                        height: range.seen ? Math.max(2, range.reach * 80) : 0
                        radius: 2
                        width: Math.min(range.width - 2, 48)

                        Words {
                            anchors.bottom: parent.top
                            anchors.horizontalCenter: parent.horizontalCenter
                            color: Theme.textMuted
                            font: Theme.tiny
                            text: range.share
                            visible: range.seen && (range.width > 30 || range.reach === 1)
                        }
                    }

                    onClicked: chart.open(index)
                }
            }
        }
        Item {
            height: 18
            visible: card.hasColumns
            width: card.room

            Rule {
                color: Theme.frame
                width: card.room
            }
            Words {
                color: Theme.textMuted
                font: Theme.caption
                horizontalAlignment: chart.lowest === chart.highest ? Text.AlignHCenter : Text.AlignLeft
                text: chart.lowest
                width: card.room
                y: 5
            }
            Words {
                anchors.right: parent.right
                color: Theme.textMuted
                font: Theme.caption
                text: chart.highest
                visible: chart.lowest !== chart.highest
                y: 5
            }
        }
    }
}
