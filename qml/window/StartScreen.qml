pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Rectangle {
    id: start

    readonly property int columnWidth: 640
    required property Session session

    color: Theme.canvas

    ScrollColumn {
        anchors.fill: parent

        Column {
            bottomPadding: 24
            spacing: 12
            topPadding: Math.max(24, start.height * 0.11)
            width: start.columnWidth
            x: Math.round((start.width - width) / 2)

            Words {
                color: Theme.text
                font: Theme.banner
                text: qsTr("Watch a story happen, and see why.")
            }
            Words {
                bottomPadding: 6
                font: Theme.body
                text: qsTr("A storyworld is a cast, some places and the things that people can do there. Write one, or open one, and step through it a decision at a time.")
                width: parent.width
                wraps: true
            }
            Row {
                spacing: 8

                PushButton {
                    glyph: "plus"
                    objectName: "startNew"
                    primary: true
                    text: qsTr("New world")

                    onClicked: start.session.startNew()
                }
                PushButton {
                    fill: Theme.panel
                    glyph: "signpost-split"
                    objectName: "startAdventure"
                    outlined: true
                    text: qsTr("New adventure")
                    tip: qsTr("A game of rooms, items and typed commands")

                    onClicked: start.session.startAdventure()
                }
                PushButton {
                    fill: Theme.panel
                    glyph: "folder2-open"
                    objectName: "startOpen"
                    outlined: true
                    text: qsTr("Open a world, scenario or log…")

                    onClicked: start.session.chooseFileToOpen()
                }
                PushButton {
                    fill: Theme.panel
                    glyph: "box-arrow-in-right"
                    objectName: "startImport"
                    outlined: true
                    text: qsTr("Import…")
                    tip: start.session.importable

                    onClicked: start.session.chooseFileToImport()
                }
            }
            Row {
                spacing: 8

                LinkButton {
                    glyph: "list-check"
                    objectName: "startTutorial"
                    text: qsTr("Write your first story, step by step")

                    onClicked: start.session.startTutorial()
                }
                Words {
                    anchors.verticalCenter: parent.verticalCenter
                    text: qsTr("or start from")
                }
                Repeater {
                    model: start.session.templates

                    LinkButton {
                        required property string blurb
                        required property string path
                        required property string title

                        glyph: "files"
                        objectName: "template"
                        text: title
                        tip: blurb

                        onClicked: start.session.startFrom(path)
                    }
                }
            }
            Words {
                color: Theme.text
                font: Theme.title
                text: qsTr("Recent files")
                topPadding: 18
                visible: Preferences.recentFiles.count > 0
            }
            Column {
                Repeater {
                    model: Preferences.recentFiles

                    RowLayout {
                        id: recent

                        required property string fileName
                        required property string folder
                        required property string path

                        spacing: 2
                        width: start.columnWidth

                        Pressable {
                            Layout.fillWidth: true
                            objectName: "recent " + recent.fileName
                            padding: 7
                            text: recent.fileName

                            contentItem: RowLayout {
                                spacing: 8

                                Icon {
                                    color: Theme.textMuted
                                    name: "file-earmark-text"
                                }
                                Words {
                                    Layout.maximumWidth: 380
                                    color: Theme.text
                                    font: Theme.body
                                    text: recent.fileName
                                }
                                Words {
                                    Layout.fillWidth: true
                                    color: Theme.textMuted
                                    elide: Text.ElideMiddle
                                    text: recent.folder
                                }
                            }

                            onClicked: start.session.open(recent.path)
                        }
                        PushButton {
                            glyph: "x"
                            iconOnly: true
                            text: qsTr("Take off this list")

                            onClicked: Preferences.forgetRecent(recent.path)
                        }
                    }
                }
            }
            Words {
                color: Theme.text
                font: Theme.title
                text: qsTr("Examples")
                topPadding: 18
            }
            Repeater {
                model: start.session.examples

                Pressable {
                    id: example

                    required property string blurb
                    required property string contents
                    required property string path
                    required property string scenario
                    required property string title

                    fill: Theme.panel
                    objectName: "example"
                    outline: Theme.line
                    padding: 16
                    text: title
                    width: start.columnWidth

                    contentItem: ColumnLayout {
                        spacing: 6

                        Words {
                            color: Theme.text
                            font: Theme.headline
                            text: example.title
                        }
                        Words {
                            Layout.fillWidth: true
                            font: Theme.body
                            text: example.blurb
                            wraps: true
                        }
                        RowLayout {
                            Words {
                                Layout.fillWidth: true
                                color: Theme.textMuted
                                text: example.contents
                            }
                            LinkButton {
                                glyph: "trophy"
                                objectName: "exampleScenario"
                                text: qsTr("Read a game that wins")
                                visible: example.scenario !== ""

                                onClicked: start.session.open(example.scenario)
                            }
                        }
                    }

                    onClicked: start.session.open(path)
                }
            }
        }
    }
}
