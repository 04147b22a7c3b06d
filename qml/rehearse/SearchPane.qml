import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    required property RehearsalDesk desk
    required property Playback playback

    tip: qsTr("Searches the rehearsal’s seeds, and lists the best.")
    title: qsTr("Find me a story")

    ColumnLayout {
        id: form

        spacing: 8
        width: pane.width - 32
        x: 16
        y: 12

        PushButton {
            id: pattern

            Layout.fillWidth: true
            enabled: !pane.desk.busy
            glyph: "funnel"
            objectName: "findPattern"
            outlined: true
            text: qsTr("…that matches a pattern")

            onClicked: pane.desk.offerPatterns(pattern)
        }
        SnippetField {
            enabled: !pane.desk.busy
            kind: ScriptPicker.Condition
            objectName: "find"
            pickText: qsTr("…in which")
            placeholder: qsTr("or type a condition")
            playback: pane.playback

            onSubmitted: script => error = pane.desk.search(script)
        }
        Remark {
            Layout.fillWidth: true
            text: pane.desk.wish === "" ? qsTr("The best match of a pattern is the fullest. For a condition, the best story is the one in which it holds soonest; for a number, the one in which it gets highest.") : ""
        }
        Words {
            Layout.fillWidth: true
            Layout.topMargin: 4
            color: Theme.text
            font: Theme.rowTitle
            maximumLineCount: 2
            text: pane.desk.wish
            visible: text !== ""
            wraps: true
        }
        Remark {
            Layout.fillWidth: true
            objectName: "searchSummary"
            text: pane.desk.wish === "" ? "" : pane.desk.searchSummary === "" ? qsTr("Searching…") : pane.desk.searchSummary
        }
    }
    SightingList {
        anchors.fill: parent
        anchors.topMargin: form.y + form.height
        model: pane.desk.stories
        rowName: "found"
        Accessible.name: qsTr("Stories found")

        onOpened: row => pane.desk.openStory(row)
    }
}
