pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// Every word that a reader can meet, to read through, mend and translate.
Item {
    id: page

    required property Playback playback
    required property string pointer

    Component.onCompleted: LineList.isShown = visible
    Component.onDestruction: LineList.isShown = false
    onVisibleChanged: LineList.isShown = visible

    Connections {
        function onNarrowed(): void {
            list.positionViewAtBeginning();
        }

        target: LineList
    }
    Column {
        id: head

        spacing: 6
        width: parent.width - 32
        x: 16
        y: 10

        RowLayout {
            spacing: 6
            width: parent.width

            Field {
                Layout.fillWidth: true
                glyph: "search"
                objectName: "findLines"
                placeholderText: qsTr("Find in the lines")
                text: LineList.search
                Accessible.name: placeholderText

                Keys.onEscapePressed: LineList.search = ""
                onTextEdited: LineList.search = text
            }
            Chooser {
                id: filter

                objectName: "lineFilter"
                text: LineList.filterLabel
                Accessible.description: qsTr("Which lines are listed")

                onClicked: LineList.offerFilters(filter)
            }
            Chooser {
                id: language

                accented: Languages.current !== ""
                objectName: "lineLanguage"
                text: Languages.label
                Accessible.description: qsTr("The language")

                onClicked: Languages.offer(language)
            }
            PushButton {
                id: files

                glyph: "box-arrow-up"
                iconOnly: true
                objectName: "lineFiles"
                text: qsTr("To and from a translator")

                onClicked: Languages.offerFiles(files)
            }
        }
        RowLayout {
            spacing: 6
            visible: LineList.search !== ""
            width: parent.width

            Field {
                id: replacement

                Layout.fillWidth: true
                objectName: "replacement"
                placeholderText: LineList.language === "" ? qsTr("Replace with") : qsTr("Replace in the translation with")
                Accessible.name: placeholderText

                Keys.onPressed: event => event.accepted = Editor.takeKey(event.key, event.modifiers)
            }
            PushButton {
                objectName: "replaceAll"
                outlined: true
                text: qsTr("Replace all")

                onClicked: LineList.replaceAll(replacement.text)
            }
        }
        Remark {
            font: Theme.caption
            objectName: "lineSummary"
            text: LineList.summary
        }
    }
    Rule {
        width: parent.width
        y: list.y - 1
    }
    List {
        id: list

        height: parent.height - y
        currentIndex: -1
        keyNavigationEnabled: false
        model: LineList
        objectName: "lines"
        width: parent.width
        y: head.y + head.height + 8
        Accessible.name: qsTr("Lines")
        Accessible.role: Accessible.List

        delegate: LineEntry {
            width: list.width

            // The row after it must exist, for Tab to reach.
            onEntered: {
                list.positionViewAtIndex(Math.min(index + 1, list.count - 1), ListView.Contain);
                list.positionViewAtIndex(index, ListView.Contain);
            }
        }
    }
}
