/* STM32L476: USART2 on PA2 (transmit) and PA3 (receive), which the ST-LINK carries over USB. It
 * runs on the 16 MHz internal oscillator, the most at which flash needs no wait states (RM0351). */
#include "board.h"

#include <libopencm3/cm3/nvic.h>
#include <libopencm3/stm32/flash.h>
#include <libopencm3/stm32/gpio.h>
#include <libopencm3/stm32/rcc.h>
#include <libopencm3/stm32/usart.h>

#define HSI16_HZ 16000000u

board_setup board_start(void) {
    flash_set_ws(FLASH_ACR_LATENCY_0WS);
    flash_prefetch_enable();
    rcc_osc_on(RCC_HSI16);
    rcc_wait_for_osc_ready(RCC_HSI16);
    rcc_set_sysclk_source(RCC_CFGR_SW_HSI16);
    rcc_wait_for_sysclk_status(RCC_HSI16);
    rcc_ahb_frequency = rcc_apb1_frequency = rcc_apb2_frequency = HSI16_HZ;

    rcc_periph_clock_enable(RCC_GPIOA);
    rcc_periph_clock_enable(RCC_USART2);
    gpio_set_af(GPIOA, GPIO_AF7, GPIO2 | GPIO3);
    gpio_mode_setup(GPIOA, GPIO_MODE_AF, GPIO_PUPD_PULLUP, GPIO2 | GPIO3);
    return (board_setup){.usart = USART2,
                         .interrupt = NVIC_USART2_IRQ,
                         .clock_hz = HSI16_HZ,
                         .wait_states = FLASH_ACR & FLASH_ACR_LATENCY_MASK};
}
