; A new instruction takes its root's line, and a variable follows its value.
; RUN: verifold fold %s --no-cache -o %t
; RUN: %opt %t -passes=verify 2>&1 | FileCheck %s --implicit-check-not=warning --implicit-check-not=.before

; CHECK:      define i8 @f(i8 %a, i8 %b) !dbg
; CHECK-NEXT:   %r = or i8 %a, %b, !dbg [[LINE:![0-9]+]]
; CHECK-NEXT:   #dbg_value(i8 %r,
; CHECK:      [[LINE]] = !DILocation(line: 7,
define i8 @f(i8 %a, i8 %b) !dbg !3 {
  %x = xor i8 %a, %b
  %n = and i8 %a, %b
  %r = add i8 %x, %n, !dbg !5
    #dbg_value(i8 %r, !4, !DIExpression(), !5)
  ret i8 %r
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "r", scope: !3)
!5 = !DILocation(line: 7, scope: !3)
