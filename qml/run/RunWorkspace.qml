import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

Split {
    id: workspace

    enum MiddleTab {
        StageMap,
        Knowledge,
        Schemes,
        Watch,
        Compare,
        Lexicon
    }

    // Whether a typed command is being explained, on the right.
    readonly property bool explains: session.typing.explained !== ""
    // Which pane is in front on the left, in the middle and on the right.
    property int leftTab: 0
    readonly property list<string> leftTabs: [qsTr("Action Cycle"), qsTr("Branches")]
    property int middleTab: RunWorkspace.StageMap
    readonly property list<string> middleTabs: [qsTr("Stage map"), qsTr("Knowledge"), qsTr("Schemes"), qsTr("Watch"), qsTr("Compare"), qsTr("Lexicon")]
    readonly property Playback playback: session.playback
    readonly property Preferences preferences: session.preferences
    property int rightTab: 0
    readonly property list<string> rightTabs: [qsTr("Event"), qsTr("Why not")]
    required property Session session
    // Whether all is hidden that the protagonist does not know.
    readonly property bool veiled: session.player.played && !session.player.backstage

    orientation: Qt.Vertical

    onResizingChanged: preferences.setSize("timeline", timeline.height)

    Connections {
        function onOpened(): void {
            if (workspace.middleTab === RunWorkspace.Compare)
                workspace.middleTab = RunWorkspace.StageMap;
        }

        target: Workshop
    }
    Connections {
        function onWanted(isWanted: bool): void {
            workspace.rightTab = isWanted ? 1 : 0;
        }

        target: workspace.session.whyNot
    }
    Connections {
        function onComparisonWanted(): void {
            workspace.session.player.backstage = true;
            workspace.middleTab = RunWorkspace.Compare;
        }

        target: workspace.session.branches
    }
    Split {
        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: 260

        onResizingChanged: {
            workspace.preferences.setSize("cycle", left.width);
            workspace.preferences.setSize("inspector", right.width);
        }

        Item {
            id: left

            T.SplitView.minimumWidth: 270
            T.SplitView.preferredWidth: workspace.preferences.size("cycle", 296)

            CyclePane {
                anchors.fill: parent
                playback: workspace.playback
                tabs: workspace.leftTabs
                visible: workspace.leftTab === 0 && !workspace.veiled

                onTabPicked: index => workspace.leftTab = index
            }
            BranchPane {
                anchors.fill: parent
                branches: workspace.session.branches
                playback: workspace.playback
                tabs: workspace.veiled ? [] : workspace.leftTabs
                visible: workspace.leftTab === 1 || workspace.veiled

                onTabPicked: index => workspace.leftTab = index
            }
        }
        Split {
            id: middle

            T.SplitView.fillWidth: true
            T.SplitView.minimumWidth: 420
            orientation: Qt.Vertical

            onResizingChanged: workspace.preferences.setSize("story", story.height)

            Item {
                T.SplitView.fillHeight: true
                T.SplitView.minimumHeight: 120
                visible: !workspace.veiled

                MapPane {
                    anchors.fill: parent
                    playback: workspace.playback
                    tabs: workspace.middleTabs
                    visible: workspace.middleTab === RunWorkspace.StageMap

                    onTabPicked: index => workspace.middleTab = index
                }
                KnowledgePane {
                    anchors.fill: parent
                    playback: workspace.playback
                    tabs: workspace.middleTabs
                    visible: workspace.middleTab === RunWorkspace.Knowledge

                    onTabPicked: index => workspace.middleTab = index
                }
                SchemesPane {
                    anchors.fill: parent
                    playback: workspace.playback
                    tabs: workspace.middleTabs
                    visible: workspace.middleTab === RunWorkspace.Schemes

                    onTabPicked: index => workspace.middleTab = index
                }
                WatchPane {
                    anchors.fill: parent
                    watches: workspace.session.watches
                    playback: workspace.playback
                    tabs: workspace.middleTabs
                    visible: workspace.middleTab === RunWorkspace.Watch

                    onTabPicked: index => workspace.middleTab = index
                }
                LexiconPane {
                    anchors.fill: parent
                    branches: workspace.session.branches
                    instances: workspace.session.instances
                    tabs: workspace.middleTabs
                    visible: workspace.middleTab === RunWorkspace.Lexicon

                    onForced: workspace.middleTab = RunWorkspace.Lexicon
                    onTabPicked: index => workspace.middleTab = index
                }
                ComparePane {
                    anchors.fill: parent
                    branches: workspace.session.branches
                    tabs: workspace.middleTabs
                    visible: workspace.middleTab === RunWorkspace.Compare

                    onTabPicked: index => workspace.middleTab = index
                }
            }
            StoryPane {
                id: story

                T.SplitView.minimumHeight: workspace.session.player.played ? Math.max(220, Math.min(300, middle.height - 200)) : 90
                T.SplitView.preferredHeight: workspace.middleTab === RunWorkspace.Compare ? 0 : workspace.preferences.size("story", middle.height * 0.4)
                playback: workspace.playback
                player: workspace.session.player
                typing: workspace.session.typing
                veiled: workspace.veiled
                visible: workspace.middleTab !== RunWorkspace.Compare || workspace.session.player.played
            }
        }
        Item {
            id: right

            T.SplitView.minimumWidth: 290
            T.SplitView.preferredWidth: workspace.preferences.size("inspector", workspace.width < 1300 ? 310 : 328)

            InspectorPane {
                anchors.fill: parent
                playback: workspace.playback
                tabs: workspace.rightTabs
                visible: workspace.rightTab === 0 && !workspace.veiled && !workspace.explains

                onRumourWanted: workspace.session.showRumour()
                onTabPicked: index => workspace.rightTab = index
            }
            WhyNotPane {
                anchors.fill: parent
                whyNot: workspace.session.whyNot
                tabs: workspace.rightTabs
                visible: workspace.rightTab === 1 && !workspace.veiled && !workspace.explains

                onTabPicked: index => workspace.rightTab = index
            }
            SurroundingsPane {
                anchors.fill: parent
                player: workspace.session.player
                typing: workspace.session.typing
                visible: workspace.veiled && !workspace.explains
            }
            CommandPane {
                anchors.fill: parent
                typing: workspace.session.typing
                visible: workspace.explains
            }
        }
    }
    TimelinePane {
        id: timeline

        T.SplitView.minimumHeight: 140
        T.SplitView.preferredHeight: workspace.preferences.size("timeline", Math.round(Math.min(timeline.implicitHeight, workspace.height * (workspace.session.player.played ? 0.22 : 0.35))))
        playback: workspace.playback
        visible: !workspace.veiled
    }
}
