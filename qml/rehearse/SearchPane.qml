import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    required property RehearsalModel rehearsal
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
            enabled: !pane.rehearsal.busy
            glyph: "funnel"
            objectName: "findPattern"
            outlined: true
            text: qsTr("…that matches a pattern")

            onClicked: pane.rehearsal.offerPatterns(pattern)
        }
        SnippetField {
            enabled: !pane.rehearsal.busy
            kind: ScriptPicker.Condition
            objectName: "find"
            pickText: qsTr("…in which")
            placeholder: qsTr("or type a condition")
            playback: pane.playback

            onSubmitted: script => error = pane.rehearsal.search(script)
        }
        Remark {
            Layout.fillWidth: true
            text: pane.rehearsal.wish === "" ? qsTr("The best match of a pattern is the fullest. For a condition, the best story is the one in which it holds soonest; for a number, the one in which it gets highest.") : ""
        }
        Words {
            Layout.fillWidth: true
            Layout.topMargin: 4
            color: Theme.text
            font: Theme.rowTitle
            maximumLineCount: 2
            text: pane.rehearsal.wish
            visible: text !== ""
            wraps: true
        }
        Remark {
            Layout.fillWidth: true
            objectName: "searchSummary"
            text: pane.rehearsal.wish === "" ? "" : pane.rehearsal.searchSummary === "" ? qsTr("Searching…") : pane.rehearsal.searchSummary
        }
    }
    SightingList {
        anchors.fill: parent
        anchors.topMargin: form.y + form.height
        model: pane.rehearsal.stories
        rowName: "found"
        Accessible.name: qsTr("Stories found")

        onOpened: row => pane.rehearsal.openStory(row)
    }
}
