pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// What could happen next, and a button to make it.
Pane {
    id: pane

    required property BranchModel branches
    required property InstanceModel instances

    signal forced

    tip: qsTr("Every event of a lexicon that could happen next, with its cast. Making one happen starts a new branch.")
    title: qsTr("Lexicon")
    topic: "planning.md"

    Binding {
        property: "active"
        target: pane.instances
        value: pane.visible
    }
    Column {
        id: head

        bottomPadding: 6
        spacing: 6
        topPadding: 10
        width: pane.width - 32
        x: 16

        Flow {
            spacing: 6
            width: head.width

            Chooser {
                id: lexicon

                accented: true
                objectName: "instanceLexicon"
                text: pane.instances.lexicon === "" ? qsTr("every lexicon") : pane.instances.lexicon

                onClicked: pane.instances.offerLexicons(lexicon)
            }
            Chooser {
                id: verb

                accented: true
                objectName: "instanceVerb"
                text: pane.instances.verb === "" ? qsTr("any verb") : pane.instances.verb

                onClicked: pane.instances.offerVerbs(verb)
            }
            Repeater {
                model: pane.instances.sockets

                Chooser {
                    id: chooser

                    required property bool choosable
                    required property int index
                    required property string socket
                    required property string word

                    faint: word === ""
                    objectName: "instance " + socket
                    text: word === "" ? qsTr("any %1").arg(socket) : socket + ": " + word
                    visible: choosable

                    onClicked: pane.instances.offerWords(chooser, index)
                }
            }
        }
        ProgressLine {
            work: pane.instances
            width: head.width
        }
        Remark {
            id: summary

            property string refusal

            color: refusal === "" ? Theme.textMuted : Theme.error
            maximumLineCount: 2
            objectName: "instanceSummary"
            text: refusal === "" ? pane.instances.summary : refusal

            Connections {
                function onChanged(): void {
                    summary.refusal = "";
                }

                target: pane.instances
            }
        }
    }
    List {
        id: list

        anchors.fill: parent
        anchors.topMargin: head.height
        model: pane.instances.rows
        objectName: "instances"
        Accessible.name: pane.title
        Accessible.role: Accessible.List

        delegate: Item {
            id: row

            required property badge actor
            required property int index
            required property string sentence
            required property string verb

            height: 28
            width: list.width

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: 16
                anchors.rightMargin: 16
                spacing: 8

                Avatar {
                    actor: row.actor
                }
                Words {
                    id: words

                    Layout.fillWidth: true
                    color: Theme.text
                    font: Theme.body
                    text: row.sentence

                    Hint {
                        text: words.truncated ? row.sentence : ""
                    }
                }
                Words {
                    Layout.maximumWidth: 110
                    color: Theme.textMuted
                    font: Theme.caption
                    text: row.verb
                }
                LinkButton {
                    enabled: !pane.instances.busy
                    glyph: "lightning"
                    objectName: "stage " + row.index
                    text: qsTr("Make it happen")

                    onClicked: {
                        summary.refusal = pane.branches.whatIf(pane.instances.minute, pane.instances.scriptOf(row.index));
                        pane.forced();
                    }
                }
            }
        }
    }
}
