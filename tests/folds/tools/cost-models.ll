; The same function pays on one target and not on another.
; RUN: %opt %s -passes=verifold -mtriple=x86_64-- | FileCheck %s --check-prefix=SCALAR
; RUN: %opt %s -passes=verifold -mtriple=x86_64-- -mattr=+avx512dq,+avx512vl | FileCheck %s --check-prefix=VECTOR
; RUN: %opt %s -passes=verifold -mtriple=aarch64-- | FileCheck %s --check-prefix=SCALAR
; RUN: %opt %s -passes=verifold -mtriple=aarch64-- -mattr=+sve | FileCheck %s --check-prefix=VECTOR
; RUN: %opt %s -passes=verifold -mtriple=riscv64-- | FileCheck %s --check-prefix=SCALAR
; RUN: %opt %s -passes=verifold -mtriple=riscv64-- -mattr=+v | FileCheck %s --check-prefix=VECTOR

; The program has the three cost models too, and LLVM's generic one for any other target.
; RUN: %opt %s -mtriple=x86_64-- | verifold fold - --no-cache | FileCheck %s --check-prefix=SCALAR
; RUN: %opt %s -mtriple=aarch64-- | verifold fold - --no-cache | FileCheck %s --check-prefix=SCALAR
; RUN: %opt %s -mtriple=riscv64-- | verifold fold - --no-cache | FileCheck %s --check-prefix=SCALAR
; RUN: %opt %s -mtriple=riscv64-- -mattr=+v | verifold fold - --no-cache | FileCheck %s --check-prefix=VECTOR
; RUN: %opt %s -mtriple=wasm32-- | verifold fold - --no-cache | FileCheck %s --check-prefix=VECTOR

; SCALAR: mul i64
; VECTOR: mul <2 x i64>
define i64 @product_of_lanes(<2 x i64> %x, <2 x i64> %y) {
  %a = extractelement <2 x i64> %x, i64 1
  %b = extractelement <2 x i64> %y, i64 1
  %r = mul i64 %a, %b
  ret i64 %r
}
