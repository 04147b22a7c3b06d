pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// The latest report, as charts.
Pane {
    id: pane

    readonly property real cardWidth: Math.floor((width - 20) / Math.max(1, Math.floor(width / 330))) - 12
    required property RehearsalModel rehearsal
    readonly property bool hasReport: rehearsal.summary !== ""
    property int tab: 0

    tabs: [qsTr("Stories"), qsTr("Coverage"), qsTr("Final traits")]
    title: tabs[tab]

    tools: PushButton {
        id: exporter

        enabled: pane.hasReport
        glyph: "box-arrow-up"
        objectName: "exportReport"
        text: qsTr("Export report")

        onClicked: pane.rehearsal.offerExport(exporter)
    }

    onTabPicked: index => tab = index

    Rectangle {
        anchors.fill: parent
        color: pane.tab === 1 && pane.hasReport ? Theme.panel : Theme.canvas
    }
    Words {
        anchors.centerIn: parent
        color: Theme.textMuted
        font: Theme.prose
        horizontalAlignment: Text.AlignHCenter
        lineHeight: 1.2
        text: pane.rehearsal.busy ? qsTr("Rehearsing. If you stop, the runs so far are reported.") : qsTr("Press Rehearse to play the story many times over, and see how it tends to go: its endings and lengths, what never comes up, and how everybody is left.")
        visible: !pane.hasReport
        width: Math.min(pane.width - 64, 420)
        wraps: true
    }
    ReportChart {
        id: coverage

        rehearsal: pane.rehearsal
        section: "coverage"
    }
    ReportChart {
        id: holders

        rehearsal: pane.rehearsal
        section: "holders"
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0
        visible: pane.hasReport

        Banner {
            Layout.fillWidth: true
            isAlarm: false
            objectName: "staleBanner"
            text: pane.rehearsal.stale ? qsTr("The world has been edited since this rehearsal.") : ""
        }
        RowLayout {
            Layout.leftMargin: 16
            Layout.maximumHeight: 46
            Layout.minimumHeight: 46
            Layout.rightMargin: 16

            Words {
                Layout.fillWidth: true
                font: Theme.body
                objectName: "reportSummary"
                text: pane.tab === 1 ? qsTr("Reached: %1").arg(coverage.summary) : pane.rehearsal.summary
            }
            Segments {
                current: coverage.gapsOnly ? 1 : 0
                labels: [qsTr("All"), qsTr("Gaps")]
                visible: pane.tab === 1

                onPicked: index => coverage.gapsOnly = index === 1
            }
            Chooser {
                id: trait

                objectName: "trait"
                text: holders.summary
                visible: pane.tab === 2 && text !== ""

                onClicked: holders.offerTraits(trait)
            }
        }
        ScrollColumn {
            Layout.fillHeight: true
            Layout.fillWidth: true
            visible: pane.tab === 0

            Flow {
                bottomPadding: 16
                leftPadding: 16
                spacing: 12
                width: pane.width

                ChartCard {
                    rehearsal: pane.rehearsal
                    section: "endings"
                    title: qsTr("Endings")
                    width: pane.width - 32
                }
                ChartCard {
                    rehearsal: pane.rehearsal
                    section: "lengths"
                    title: qsTr("Events in a story")
                    width: pane.cardWidth
                }
                ChartCard {
                    rehearsal: pane.rehearsal
                    section: "minutes"
                    title: qsTr("Minutes in a story")
                    width: pane.cardWidth
                }
                ChartCard {
                    rehearsal: pane.rehearsal
                    emptyText: qsTr("The world has no patterns. Make some in Sift, and this shows how often each occurs.")
                    section: "patterns"
                    title: qsTr("Patterns")
                    width: pane.width - 32
                }
                ChartCard {
                    rehearsal: pane.rehearsal
                    emptyText: qsTr("No sentence comes often enough to tire a reader.")
                    section: "sentences"
                    title: qsTr("The most repeated sentences")
                    width: pane.width - 32
                }
                ChartCard {
                    rehearsal: pane.rehearsal
                    emptyText: qsTr("No script was run.")
                    section: "work"
                    title: qsTr("Where the scripts’ time goes")
                    width: pane.width - 32
                }
            }
        }
        List {
            id: parts

            Layout.fillHeight: true
            Layout.fillWidth: true
            model: coverage.rows
            visible: pane.tab === 1
            Accessible.name: qsTr("Coverage")
            Accessible.role: Accessible.List

            delegate: Row {
                id: part

                required property int depth
                required property string detail
                required property int index
                required property string label
                required property string pointer
                required property real reach
                required property bool seen
                required property string share

                leftPadding: 10

                ShareBar {
                    depth: part.depth
                    detail: part.detail
                    index: part.index
                    label: part.label
                    reach: part.reach
                    seen: part.seen
                    share: part.share
                    width: parts.width - 52

                    onClicked: coverage.open(index)
                }
                PushButton {
                    glyph: "pencil-square"
                    iconOnly: true
                    implicitHeight: 24
                    text: qsTr("Edit “%1”").arg(part.label)

                    onClicked: Navigation.go(part.pointer)
                }
            }

            Remark {
                padding: 16
                text: parts.count === 0 ? qsTr("Every verb, role and option came up.") : ""
                width: parts.width
            }
        }
        ScrollColumn {
            Layout.fillHeight: true
            Layout.fillWidth: true
            visible: pane.tab === 2

            Remark {
                padding: 16
                text: holders.rows.count === 0 ? qsTr("The world has no trait that can change.") : ""
            }
            Flow {
                bottomPadding: 16
                leftPadding: 16
                spacing: 12
                width: pane.width

                Repeater {
                    model: pane.tab === 2 ? holders.rows : null

                    ChartCard {
                        required property string label
                        required property string pointer

                        rehearsal: pane.rehearsal
                        prefix: pointer
                        section: "traits"
                        title: label
                        width: pane.cardWidth
                    }
                }
            }
        }
    }
}
