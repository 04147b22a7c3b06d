import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

// Starting values as a table that works like a spreadsheet, and trades cells with one.
Part {
    id: part

    required property string emptyText
    required property string pointer

    title: qsTr("Starting values")
    wide: true

    Remark {
        text: sheet.isEmpty ? part.emptyText : ""
    }
    Flickable {
        id: scroller

        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: sheet.extent.height
        contentWidth: sheet.extent.width
        height: Math.min(contentHeight + (contentWidth > width ? 10 : 0), 440)
        visible: !sheet.isEmpty
        width: part.room

        T.ScrollBar.horizontal: Scroller {}
        T.ScrollBar.vertical: Scroller {}

        SheetView {
            id: sheet

            activeFocusOnTab: true
            height: scroller.height
            objectName: "sheet"
            origin: Qt.point(x, y)
            pointer: part.pointer
            width: scroller.width
            x: scroller.contentX
            y: scroller.contentY
            Accessible.name: cellName
            Accessible.role: Accessible.Table

            onEditRequested: (text, selectsAll) => {
                cell.text = text;
                cell.visible = true;
                cell.forceActiveFocus();
                if (selectsAll)
                    cell.selectAll();
            }
            onScrollRequested: origin => {
                scroller.contentX = origin.x;
                scroller.contentY = origin.y;
            }
        }
        Field {
            id: cell

            function finish(keeps: bool, rows: int, columns: int): void {
                if (visible) {
                    visible = false;
                    sheet.forceActiveFocus();
                    if (keeps)
                        sheet.enter(text);
                    sheet.moveBy(rows, columns, false);
                }
            }

            fill: Theme.panel
            height: sheet.cellArea.height
            visible: false
            width: sheet.cellArea.width
            x: sheet.cellArea.x
            y: sheet.cellArea.y
            Accessible.name: sheet.cellName

            Keys.onDownPressed: finish(true, 1, 0)
            Keys.onEscapePressed: finish(false, 0, 0)
            Keys.onEnterPressed: finish(true, 1, 0)
            Keys.onReturnPressed: finish(true, 1, 0)
            Keys.onTabPressed: finish(true, 0, 1)
            Keys.onUpPressed: finish(true, -1, 0)
            onActiveFocusChanged: {
                if (!activeFocus && visible) {
                    visible = false;
                    sheet.enter(text);
                }
            }
        }
    }
    Connections {
        function onSettling(): void {
            cell.finish(true, 0, 0);
        }

        target: Editor
    }
    Row {
        spacing: 8
        visible: !sheet.isEmpty

        LinkButton {
            glyph: "files"
            objectName: "copyTable"
            text: qsTr("Copy the table")
            tip: qsTr("With its headings, for a spreadsheet program. Ctrl+C copies only the selected cells.")

            onClicked: sheet.copyAll()
        }
        LinkButton {
            glyph: "clipboard"
            objectName: "pasteTable"
            text: qsTr("Paste")
            tip: qsTr("At the selected cell or, if what was copied has headings, where those say (Ctrl+V)")

            onClicked: sheet.paste()
        }
    }
}
