pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// One part of a workspace: a header with a title, a note and tools, over its content.
Rectangle {
    id: pane

    // Whether it has a button by which it takes the whole workspace.
    property bool canFill: false
    default property alias content: body.data
    // What keeps the other panes away while it does.
    property list<Binding> concealments
    readonly property bool isPane: true
    property string note
    property bool ruled: true
    // The titles of the panes that share its place, its own among them.
    property list<string> tabs
    property string tip
    required property string title
    property alias tools: tools.data
    // The page of the manual that F1 opens here, if it is not the workspace's.
    property string topic

    signal tabPicked(index: int)

    function bringOthersBack(): void {
        for (let place = 0; place < concealments.length; ++place) {
            concealments[place].when = false;
            concealments[place].destroy();
        }
        concealments = [];
    }
    function putOthersAway(): void {
        const made = [];
        for (let item = pane; item !== null; item = item.parent) {
            const split = item.parent?.parent as Split;
            for (let place = 0; place < (split?.count ?? 0); ++place) {
                if (split.itemAt(place) !== item)
                    made.push(concealment.createObject(pane, {
                        target: split.itemAt(place)
                    }));
            }
        }
        concealments = made;
    }

    color: Theme.panel
    Accessible.name: title
    Accessible.role: Accessible.Pane

    RowLayout {
        id: header

        height: 40
        spacing: 8
        width: parent.width - 28
        x: 16

        Words {
            color: Theme.text
            font: Theme.title
            text: pane.title
            visible: pane.tabs.length === 0

            Hint {
                text: pane.tip
            }
        }
        Row {
            Layout.leftMargin: -7
            visible: pane.tabs.length > 0

            Repeater {
                model: pane.tabs

                Pressable {
                    id: tab

                    required property int index
                    required property string modelData

                    checked: modelData === pane.title
                    height: 30
                    horizontalPadding: 7
                    objectName: "tab " + modelData
                    text: modelData
                    tip: checked ? pane.tip : ""
                    Accessible.checked: checked
                    Accessible.role: Accessible.PageTab

                    contentItem: Words {
                        color: tab.checked ? Theme.text : Theme.textMuted
                        font: Theme.title
                        text: tab.text
                        verticalAlignment: Text.AlignVCenter

                        Rule {
                            color: Theme.accent
                            height: 2
                            visible: tab.checked
                            width: parent.width
                            y: 32
                        }
                    }

                    onClicked: pane.tabPicked(index)
                }
            }
        }
        Words {
            Layout.fillWidth: true
            color: Theme.textMuted
            horizontalAlignment: pane.tabs.length > 0 ? Text.AlignRight : Text.AlignLeft
            text: pane.note
        }
        RowLayout {
            id: tools

            Layout.fillWidth: false
            spacing: 4
        }
        PushButton {
            checked: pane.concealments.length > 0
            glyph: checked ? "layout-split" : "arrows-angle-expand"
            iconOnly: true
            objectName: "fill " + pane.title
            text: checked ? qsTr("Bring the other panes back") : qsTr("Give this pane the whole window")
            visible: pane.canFill

            onClicked: pane.concealments.length > 0 ? pane.bringOthersBack() : pane.putOthersAway()
        }
    }
    Component {
        id: concealment

        Binding {
            property: "visible"
            value: false
        }
    }
    Item {
        id: body

        anchors.fill: parent
        anchors.topMargin: header.height
    }
    Rule {
        visible: pane.ruled
        width: parent.width
        y: header.height - 1
    }
}
