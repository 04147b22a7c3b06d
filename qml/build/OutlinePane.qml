pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    function search(): void {
        field.forceActiveFocus();
        field.selectAll();
    }

    title: qsTr("World")

    tools: PushButton {
        id: add

        glyph: "plus"
        iconOnly: true
        objectName: "addAnything"
        text: qsTr("Add something")

        onClicked: Commands.offerNew(add)
    }

    WorldOutline {
        id: worldOutline

        showsAll: Preferences.showsAllKinds

        onMoved: list.positionViewAtIndex(Math.max(currentRow, 0), ListView.Contain)
    }
    Field {
        id: field

        glyph: "search"
        objectName: "search"
        placeholderText: qsTr("Search the world")
        width: parent.width - 24
        x: 12
        y: 10
        Accessible.name: placeholderText

        Keys.onDownPressed: worldOutline.step(1)
        Keys.onEscapePressed: clear()
        Keys.onUpPressed: worldOutline.step(-1)
        onAccepted: worldOutline.step(1)
        onTextChanged: worldOutline.search(text)
    }
    Remark {
        padding: 16
        text: worldOutline.rows.count === 0 ? qsTr("Nothing in the world has those words.") : ""
        y: 36
    }
    List {
        id: list

        readonly property string page: Navigation.page

        activeFocusOnTab: true
        anchors.bottomMargin: 30
        anchors.fill: parent
        anchors.topMargin: 42
        currentIndex: -1
        keyNavigationEnabled: false
        model: worldOutline.rows
        objectName: "outline"
        Accessible.name: qsTr("Outline")
        Accessible.role: Accessible.List

        delegate: OutlineEntry {
            outline: worldOutline
            width: list.width

            onChosen: list.forceActiveFocus()
        }

        Keys.onDeletePressed: Commands.remove(page)
        Keys.onDownPressed: event => event.modifiers === Qt.ControlModifier ? Commands.shift(page, 1) : worldOutline.step(1)
        Keys.onLeftPressed: worldOutline.setOpen(page, false)
        Keys.onRightPressed: worldOutline.setOpen(page, true)
        Keys.onUpPressed: event => event.modifiers === Qt.ControlModifier ? Commands.shift(page, -1) : worldOutline.step(-1)
    }
    LinkButton {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 2
        glyph: Preferences.showsAllKinds ? "chevron-up" : "three-dots"
        ink: Theme.textSecondary
        objectName: "moreKinds"
        text: Preferences.showsAllKinds ? qsTr("Only those in use") : qsTr("More kinds")
        x: 26

        onClicked: Preferences.showsAllKinds = !Preferences.showsAllKinds
    }
}
