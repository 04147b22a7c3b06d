import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

Split {
    id: workspace

    readonly property RehearsalModel rehearsal: session.rehearsal
    property bool searching: false
    required property Session session
    readonly property list<string> tabs: [qsTr("Findings"), qsTr("Find me a story")]

    onResizingChanged: {
        workspace.session.preferences.setSize("findings", findings.width);
        workspace.session.preferences.setSize("rehearsal", settings.width);
    }

    Split {
        id: settings

        T.SplitView.minimumWidth: 260
        T.SplitView.preferredWidth: workspace.session.preferences.size("rehearsal", 296)
        orientation: Qt.Vertical

        RehearsalPane {
            T.SplitView.minimumHeight: implicitHeight
            rehearsal: workspace.rehearsal
        }
        ApprovalsPane {
            T.SplitView.fillHeight: true
            approvals: workspace.session.approvals
            minutes: workspace.rehearsal.minutes
            seed: workspace.session.playback.seed
        }
    }
    ReportPane {
        T.SplitView.fillWidth: true
        T.SplitView.minimumWidth: 420
        rehearsal: workspace.rehearsal
    }
    Item {
        id: findings

        T.SplitView.minimumWidth: 290
        T.SplitView.preferredWidth: workspace.session.preferences.size("findings", 340)

        Pane {
            anchors.fill: parent
            note: workspace.rehearsal.summary === "" ? "" : workspace.rehearsal.findings.count
            tabs: workspace.tabs
            tip: qsTr("What looks wrong. Each opens its seed in Run, at its minute.")
            title: qsTr("Findings")
            visible: !workspace.searching

            onTabPicked: index => workspace.searching = index === 1

            Remark {
                padding: 16
                text: workspace.rehearsal.summary === "" ? qsTr("A rehearsal looks for verbs that never happen, events that nobody answers, loops, plans that wait forever, stories that stall and scripts that fail.") : workspace.rehearsal.findings.count === 0 ? qsTr("Nothing looks wrong.") : ""
            }
            SightingList {
                anchors.fill: parent
                model: workspace.rehearsal.findings
                rowName: "finding"
                Accessible.name: qsTr("Findings")

                onOpened: row => workspace.rehearsal.openFinding(row)
            }
        }
        SearchPane {
            anchors.fill: parent
            rehearsal: workspace.rehearsal
            playback: workspace.session.playback
            tabs: workspace.tabs
            visible: workspace.searching

            onTabPicked: index => workspace.searching = index === 1
        }
    }
}
