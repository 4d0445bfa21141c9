; RUN: verifold fold %s --no-cache --stats --json | FileCheck %s --check-prefix=STATS
; STATS:      "stats": {
; STATS-NEXT:   "binop.zext-plus-sext": 2,
; STATS-NEXT:   "vector.load-extract": 1
; STATS-NEXT: }

; RUN: verifold fold %s --no-cache --skip vector | FileCheck %s --check-prefixes=SUMS,WHOLE
; RUN: verifold fold %s --no-cache --skip binop.zext-plus-sext | FileCheck %s --check-prefixes=KEPT,LANE
; RUN: verifold fold %s --no-cache --max-scan 1 | FileCheck %s --check-prefixes=SUMS,WHOLE
; RUN: verifold fold %s --no-cache --max-scan 2 | FileCheck %s --check-prefixes=SUMS,LANE

; The plug-in takes the same options, and runs among LLVM's passes.
; RUN: %opt %s -passes='verifold<skip=binop>' | FileCheck %s --check-prefixes=KEPT,LANE
; RUN: %opt %s -passes='verifold<max-scan=1>' | FileCheck %s --check-prefixes=SUMS,WHOLE
; RUN: %opt %s -passes='function(sroa,verifold,dce),globaldce' | FileCheck %s --check-prefixes=SUMS,LANE
; RUN: not %opt %s -passes='verifold<fold=nothing>' 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; RUN: not %opt %s -passes='verifold<max-scan=many>' 2>&1 | FileCheck %s --check-prefix=MALFORMED
; UNKNOWN: no fold or family is named 'nothing'
; MALFORMED: 'max-scan=many' is not fold=NAME

; SUMS: %r = sub i8 0, 0
; KEPT: %r = sub i8 %first, %second
define i8 @sums(i1 %b) {
  %z = zext i1 %b to i8
  %s = sext i1 %b to i8
  %first = add i8 %z, %s
  %second = add i8 %s, %z
  %r = sub i8 %first, %second
  ret i8 %r
}

; WHOLE: load <4 x i32>
; LANE: load i32
define i32 @two_instructions_between(ptr %p, i32 %x) {
  %v = load <4 x i32>, ptr %p
  %a = mul i32 %x, 3
  %b = xor i32 %a, 5
  %e = extractelement <4 x i32> %v, i64 1
  %r = or i32 %e, %b
  ret i32 %r
}
