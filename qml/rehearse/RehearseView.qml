import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

Split {
    id: view

    readonly property RehearsalModel rehearsal: workspace.rehearsal
    property bool searching: false
    readonly property list<string> tabs: [qsTr("Findings"), qsTr("Find me a story")]
    required property RehearseWorkspace workspace

    onResizingChanged: {
        Preferences.setSize("findings", findings.width);
        Preferences.setSize("rehearsal", settings.width);
    }

    Split {
        id: settings

        T.SplitView.minimumWidth: 260
        T.SplitView.preferredWidth: Preferences.size("rehearsal", 296)
        orientation: Qt.Vertical

        RehearsalPane {
            T.SplitView.minimumHeight: implicitHeight
            rehearsal: view.rehearsal
        }
        ApprovalsPane {
            T.SplitView.fillHeight: true
            approvals: view.workspace.approvals
            minutes: view.rehearsal.minutes
            seed: view.workspace.playback.seed
        }
    }
    ReportPane {
        T.SplitView.fillWidth: true
        T.SplitView.minimumWidth: 420
        rehearsal: view.rehearsal
    }
    Item {
        id: findings

        T.SplitView.minimumWidth: 290
        T.SplitView.preferredWidth: Preferences.size("findings", 340)

        Pane {
            anchors.fill: parent
            note: view.rehearsal.summary === "" ? "" : view.rehearsal.findings.count
            tabs: view.tabs
            tip: qsTr("What looks wrong. Each opens its seed in Run, at its minute.")
            title: qsTr("Findings")
            visible: !view.searching

            onTabPicked: index => view.searching = index === 1

            Remark {
                padding: 16
                text: view.rehearsal.summary === "" ? qsTr("A rehearsal looks for verbs that never happen, events that nobody answers, loops, plans that wait forever, stories that stall and scripts that fail.") : view.rehearsal.findings.count === 0 ? qsTr("Nothing looks wrong.") : ""
            }
            SightingList {
                anchors.fill: parent
                model: view.rehearsal.findings
                rowName: "finding"
                Accessible.name: qsTr("Findings")

                onOpened: row => view.rehearsal.openFinding(row)
            }
        }
        SearchPane {
            anchors.fill: parent
            rehearsal: view.rehearsal
            playback: view.workspace.playback
            tabs: view.tabs
            visible: view.searching

            onTabPicked: index => view.searching = index === 1
        }
    }
}
