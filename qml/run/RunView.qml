import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

Split {
    id: view

    enum MiddleTab {
        StageMap,
        Knowledge,
        Schemes,
        Watch,
        Compare,
        Lexicon
    }

    // Whether a typed command is being explained, on the right.
    readonly property bool explains: workspace.typing.explained !== ""
    // Which pane is in front on the left, in the middle and on the right.
    property int leftTab: 0
    readonly property list<string> leftTabs: [qsTr("Action Cycle"), qsTr("Branches")]
    property int middleTab: RunView.StageMap
    readonly property list<string> middleTabs: [qsTr("Stage map"), qsTr("Knowledge"), qsTr("Schemes"), qsTr("Watch"), qsTr("Compare"), qsTr("Lexicon")]
    readonly property Playback playback: workspace.playback
    property int rightTab: 0
    readonly property list<string> rightTabs: [qsTr("Event"), qsTr("Why not")]
    // Whether all is hidden that the protagonist does not know.
    readonly property bool veiled: workspace.player.played && !workspace.player.backstage
    required property RunWorkspace workspace

    orientation: Qt.Vertical

    onResizingChanged: Preferences.setSize("timeline", timeline.height)

    Connections {
        function onOpened(): void {
            if (view.middleTab === RunView.Compare)
                view.middleTab = RunView.StageMap;
        }

        target: Editor
    }
    Connections {
        function onWanted(isWanted: bool): void {
            view.rightTab = isWanted ? 1 : 0;
        }

        target: view.workspace.whyNot
    }
    Connections {
        function onComparisonWanted(): void {
            view.workspace.player.backstage = true;
            view.middleTab = RunView.Compare;
        }

        target: view.workspace.branches
    }
    Split {
        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: 260

        onResizingChanged: {
            Preferences.setSize("cycle", left.width);
            Preferences.setSize("inspector", right.width);
        }

        Item {
            id: left

            T.SplitView.minimumWidth: 270
            T.SplitView.preferredWidth: Preferences.size("cycle", 296)

            CyclePane {
                anchors.fill: parent
                playback: view.playback
                tabs: view.leftTabs
                visible: view.leftTab === 0 && !view.veiled

                onTabPicked: index => view.leftTab = index
            }
            BranchPane {
                anchors.fill: parent
                branches: view.workspace.branches
                playback: view.playback
                tabs: view.veiled ? [] : view.leftTabs
                visible: view.leftTab === 1 || view.veiled

                onTabPicked: index => view.leftTab = index
            }
        }
        Split {
            id: middle

            T.SplitView.fillWidth: true
            T.SplitView.minimumWidth: 420
            orientation: Qt.Vertical

            onResizingChanged: Preferences.setSize("story", story.height)

            Item {
                T.SplitView.fillHeight: true
                T.SplitView.minimumHeight: 120
                visible: !view.veiled

                MapPane {
                    anchors.fill: parent
                    playback: view.playback
                    tabs: view.middleTabs
                    visible: view.middleTab === RunView.StageMap

                    onTabPicked: index => view.middleTab = index
                }
                KnowledgePane {
                    anchors.fill: parent
                    playback: view.playback
                    tabs: view.middleTabs
                    visible: view.middleTab === RunView.Knowledge

                    onTabPicked: index => view.middleTab = index
                }
                SchemesPane {
                    anchors.fill: parent
                    playback: view.playback
                    tabs: view.middleTabs
                    visible: view.middleTab === RunView.Schemes

                    onTabPicked: index => view.middleTab = index
                }
                WatchPane {
                    anchors.fill: parent
                    watches: view.workspace.watches
                    playback: view.playback
                    tabs: view.middleTabs
                    visible: view.middleTab === RunView.Watch

                    onTabPicked: index => view.middleTab = index
                }
                LexiconPane {
                    anchors.fill: parent
                    branches: view.workspace.branches
                    instances: view.workspace.instances
                    tabs: view.middleTabs
                    visible: view.middleTab === RunView.Lexicon

                    onForced: view.middleTab = RunView.Lexicon
                    onTabPicked: index => view.middleTab = index
                }
                ComparePane {
                    anchors.fill: parent
                    branches: view.workspace.branches
                    tabs: view.middleTabs
                    visible: view.middleTab === RunView.Compare

                    onTabPicked: index => view.middleTab = index
                }
            }
            StoryPane {
                id: story

                T.SplitView.minimumHeight: view.workspace.player.played ? Math.max(220, Math.min(300, middle.height - 200)) : 90
                T.SplitView.preferredHeight: view.middleTab === RunView.Compare ? 0 : Preferences.size("story", middle.height * 0.4)
                playback: view.playback
                player: view.workspace.player
                typing: view.workspace.typing
                veiled: view.veiled
                visible: view.middleTab !== RunView.Compare || view.workspace.player.played
            }
        }
        Item {
            id: right

            T.SplitView.minimumWidth: 290
            T.SplitView.preferredWidth: Preferences.size("inspector", view.width < 1300 ? 310 : 328)

            InspectorPane {
                anchors.fill: parent
                playback: view.playback
                tabs: view.rightTabs
                visible: view.rightTab === 0 && !view.veiled && !view.explains

                onRumourWanted: view.workspace.rumourWanted()
                onTabPicked: index => view.rightTab = index
            }
            WhyNotPane {
                anchors.fill: parent
                whyNot: view.workspace.whyNot
                tabs: view.rightTabs
                visible: view.rightTab === 1 && !view.veiled && !view.explains

                onTabPicked: index => view.rightTab = index
            }
            SurroundingsPane {
                anchors.fill: parent
                player: view.workspace.player
                typing: view.workspace.typing
                visible: view.veiled && !view.explains
            }
            CommandPane {
                anchors.fill: parent
                typing: view.workspace.typing
                visible: view.explains
            }
        }
    }
    TimelinePane {
        id: timeline

        T.SplitView.minimumHeight: 140
        T.SplitView.preferredHeight: Preferences.size("timeline", Math.round(Math.min(timeline.implicitHeight, view.height * (view.workspace.player.played ? 0.22 : 0.35))))
        playback: view.playback
        visible: !view.veiled
    }
}
